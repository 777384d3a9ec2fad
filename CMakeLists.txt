cmake_minimum_required(VERSION 3.21)
project(Ganymede VERSION 1.13.0 DESCRIPTION "Russian draughts engine" LANGUAGES C)

include(cmake/Compiler.cmake)
include(cmake/Games.cmake)
include(cmake/Sources.cmake)
include(cmake/Embed.cmake)
include(cmake/BuiltinTable.cmake)
include(cmake/Layers.cmake)
include(cmake/Translations.cmake)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests" ON)

add_subdirectory(core)
add_subdirectory(dll)
add_subdirectory(tools)
add_subdirectory(packaging)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

ganymede_optimise(ganymede ganymede_tables library train)
