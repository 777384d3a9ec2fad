if(WIN32)
  add_executable(windows_trials trials.c)
  target_link_libraries(windows_trials PRIVATE tools_common)
  set_target_properties(windows_trials PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endif()
ganymede_add_tests(LABELS wine)
