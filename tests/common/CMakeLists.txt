ganymede_add_tests(LIBRARIES tools_common)
if(NOT WIN32)
  set_tests_properties(common_jobs PROPERTIES LABELS threads)
endif()
