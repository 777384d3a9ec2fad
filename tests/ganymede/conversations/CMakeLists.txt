# These tests hold conversations with the built program: the native one, then the Windows ones.
add_library(test_program STATIC program.c)
target_link_libraries(test_program PUBLIC test_support tools_common)
add_dependencies(test_program ganymede)
ganymede_add_tests(LIBRARIES test_program LABELS threads)
# These are long, and have one thread or the same ones as a review.
set_tests_properties(ganymede_conversations_bench ganymede_conversations_solve
  ganymede_conversations_coaching ganymede_conversations_review_again PROPERTIES LABELS "")

get_directory_property(conversations TESTS)
foreach(preset win32 win64)
  if(preset STREQUAL win64) # the same source again, so only its count, its tables and a protocol
    list(FILTER conversations INCLUDE REGEX "_(bench|tables|uci)$")
  endif()
  foreach(name IN LISTS conversations)
    add_test(NAME ${name}_${preset} COMMAND test_${name})
    set_tests_properties(${name}_${preset} PROPERTIES
      ENVIRONMENT GANYMEDE_PRESET=${preset} LABELS wine TIMEOUT 300)
  endforeach()
endforeach()
