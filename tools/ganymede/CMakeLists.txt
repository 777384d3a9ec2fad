ganymede_sources(sources)
add_library(ganymede_commands STATIC ${sources})
target_link_libraries(ganymede_commands PUBLIC tools_common tablegen)

add_executable(ganymede main.c)
target_link_libraries(ganymede PRIVATE ganymede_commands assets)
ganymede_translate(ganymede core games tools)

ganymede_embed(review/report.c PAGE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/review/report.html")
