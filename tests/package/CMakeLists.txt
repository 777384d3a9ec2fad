if(WIN32 OR GANYMEDE_SANITIZERS)
  return()
endif()

# The test builds the example as a project of its own. This target shows it to the linters.
add_library(library_example OBJECT example/main.c)
target_link_libraries(library_example PRIVATE core)

add_test(NAME package_installed COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_installed"
  "${PROJECT_BINARY_DIR}")
set_tests_properties(package_installed PROPERTIES TIMEOUT 300)

add_test(NAME package_translations COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_translations")
add_test(NAME package_zips COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_zips"
  "${PROJECT_BINARY_DIR}/games.json")
set_tests_properties(package_translations package_zips PROPERTIES TIMEOUT 300)
set_tests_properties(package_zips PROPERTIES LABELS wine)
