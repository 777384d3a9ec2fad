ganymede_add_tests()
if(WIN32)
  return()
endif()

add_library(trial_rows OBJECT trial_rows.c)
target_link_libraries(trial_rows PRIVATE test_support)
target_link_libraries(test_games_trial PRIVATE trial_rows)

# Tests that loop over all games run again on the trial rows.
foreach(source ../rules/test_plain_rules.c ../tablegen/test_variants.c)
  string(REGEX REPLACE ".*test_(.*)\\.c" "games_trial_\\1" name ${source})
  ganymede_add_test(${name} ${source} LIBRARIES trial_rows endgame_test_support)
  target_compile_definitions(test_${name} PRIVATE TRIAL_ROWS)
endforeach()
