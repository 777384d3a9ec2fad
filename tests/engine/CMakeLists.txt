ganymede_add_tests(LIBRARIES endgame_test_support LABELS threads)
if(NOT WIN32)
  target_link_options(test_engine_cold_disk PRIVATE LINKER:--wrap=shared_file_read)
  # It is long, and its threads are the same as the stress test's.
  set_tests_properties(engine_new_game PROPERTIES LABELS "")
endif()
