ganymede_add_tests(LIBRARIES endgame_test_support LABELS threads)
if(NOT WIN32)
  target_link_options(test_engine_cold_disk PRIVATE LINKER:--wrap=shared_file_read)
endif()
