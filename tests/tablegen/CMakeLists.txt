if(WIN32)
  return()
endif()

ganymede_add_tests(LIBRARIES endgame_test_support)

# Whatever reads the variant is compiled again, and takes the place of the libraries' copy.
function(add_variant_test variant perft_8)
  set(name tablegen_${variant})
  string(TOUPPER ${variant} constant)
  add_executable(test_${name} variants.c
    "${PROJECT_SOURCE_DIR}/core/rules/capture.c" "${PROJECT_SOURCE_DIR}/tools/tablegen/captures.c")
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_compile_definitions(test_${name} PRIVATE VARIANT=${constant} PERFT_8=${perft_8})
  target_link_libraries(test_${name} PRIVATE endgame_test_support)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# The counts are those published with the dctl library.
add_variant_test(russian 929899)
add_variant_test(brazilian 907830)
add_variant_test(pool 929896)
