# cmake/BuiltinTable.cmake compiles the program that runs. This holds its source to the project's
# warnings and shows it to the linter.
add_library(builtin_table_source OBJECT main.c)
target_link_libraries(builtin_table_source PRIVATE core)
