include("${PROJECT_SOURCE_DIR}/cmake/SQLite.cmake")

ganymede_sources(sources)
add_library(ganymede_commands STATIC ${sources})
target_link_libraries(ganymede_commands PUBLIC tools_common tablegen PRIVATE SQLite::SQLite3)

add_executable(ganymede main.c)
target_link_libraries(ganymede PRIVATE ganymede_commands assets)
ganymede_translate(ganymede core games tools)

add_executable(ganymede_tables tables/main.c)
set_target_properties(ganymede_tables PROPERTIES OUTPUT_NAME ganymede-tables)
target_link_libraries(ganymede_tables PRIVATE ganymede_commands)
ganymede_translate(ganymede_tables core games tools/common tools/tablegen tools/ganymede/desktop)

ganymede_embed(review/report.c PAGE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/review/report.html")
