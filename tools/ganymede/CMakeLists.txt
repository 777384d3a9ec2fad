ganymede_sources(sources)
add_library(ganymede_commands STATIC ${sources})
target_link_libraries(ganymede_commands PUBLIC tools_common tablegen)

add_executable(ganymede main.c)
target_link_libraries(ganymede PRIVATE ganymede_commands)

include(review/page/page.cmake)
ganymede_embed_report_page(review/report.c)
