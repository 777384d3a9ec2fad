if(WIN32)
  return()
endif()

add_library(endgame_test_support STATIC fixtures.c)
target_link_libraries(endgame_test_support PUBLIC test_support tablegen)

ganymede_add_tests(LIBRARIES endgame_test_support)
set_tests_properties(endgame_threads PROPERTIES LABELS threads)
target_compile_definitions(test_endgame_timely_win PRIVATE
  BUILTIN_FILES_FOLDER="${PROJECT_BINARY_DIR}/core/solved")
