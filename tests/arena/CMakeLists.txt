# A player that misbehaves on request: a module on Windows, and a UCI program elsewhere.
if(WIN32)
  add_library(arena_mock MODULE mocks/module.c mocks/tricks.c)
  set_target_properties(arena_mock PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_link_options(arena_mock PRIVATE -Wl,--kill-at)
  target_link_libraries(arena_mock PRIVATE core)
  return()
endif()

add_executable(arena_mock mocks/uci.c mocks/tricks.c)
set_target_properties(arena_mock PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(arena_mock PRIVATE core)

add_library(arena_test_support STATIC scenarios.c)
target_link_libraries(arena_test_support PUBLIC test_support arena_commands)
add_dependencies(arena_test_support arena arena_mock)

ganymede_add_tests(LIBRARIES arena_test_support)
set_tests_properties(arena_uci PROPERTIES LABELS threads)
add_subdirectory(wine)
