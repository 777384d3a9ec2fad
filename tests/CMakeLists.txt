# cmocka tests are native. A Windows build makes only the hosts that they run under Wine.
if(NOT WIN32)
  find_package(cmocka REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS support/*.c)
  add_library(test_support STATIC ${sources})
  target_include_directories(test_support PUBLIC .)
  target_link_libraries(test_support PUBLIC tools_common test_assets ${CMOCKA_LIBRARIES})
  target_compile_definitions(test_support PUBLIC
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
endif()

# LABELS: "wine" if it needs the Windows builds, "threads" if ThreadSanitizer should run it too.
function(ganymede_add_test name source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "LIBRARIES;LABELS")
  add_executable(test_${name} "${source}")
  set_target_properties(test_${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_link_libraries(test_${name} PRIVATE test_support ${arg_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 300)
endfunction()

# The same for each test_*.c in the calling folder.
function(ganymede_add_tests)
  if(WIN32)
    return()
  endif()
  file(RELATIVE_PATH group "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REPLACE "/" "_" group "${group}")
  file(GLOB sources CONFIGURE_DEPENDS test_*.c)
  foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/test_(.*)\\.c" "${group}_\\1" name "${source}")
    ganymede_add_test(${name} "${source}" ${ARGN})
  endforeach()
endfunction()

file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
  get_filename_component(folder "${group}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
