if(WIN32)
  add_executable(checkerboard_host host.c)
  target_link_options(checkerboard_host PRIVATE -municode)
  set_target_properties(checkerboard_host PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endif()
ganymede_add_tests(LABELS wine)
