ganymede_sources(sources)
add_library(tablegen STATIC ${sources})
target_link_libraries(tablegen PUBLIC tools_common)

# cmake/BuiltinTable.cmake compiles the program that runs. This holds its source to the project's
# warnings and shows it to the linter.
add_library(tablegen_main OBJECT main.c)
target_link_libraries(tablegen_main PRIVATE tablegen)
