ganymede_add_tests(LIBRARIES endgame_test_support)
if(NOT WIN32)
  set_tests_properties(verdict_thinker PROPERTIES LABELS threads)
endif()
