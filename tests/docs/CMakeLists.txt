if(WIN32)
  return()
endif()

# Each program is linked again so that it exits at its first file, search or player, by which time
# it has checked its arguments.
function(add_dry_program program)
  get_target_property(libraries ${program} LINK_LIBRARIES)
  list(TRANSFORM libraries REPLACE ^assets$ test_assets)
  add_executable(dry_${program} "${PROJECT_SOURCE_DIR}/tools/${program}/main.c" dry_run.c)
  target_link_libraries(dry_${program} PRIVATE ${libraries})
  set_target_properties(dry_${program} PROPERTIES
    OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/dry")
  foreach(name file_open shared_file_open thinker_search ${ARGN})
    target_link_options(dry_${program} PRIVATE
      LINKER:--require-defined=${name},--wrap=${name},--defsym=__wrap_${name}=exit_before_work)
  endforeach()
endfunction()

add_dry_program(ganymede solver_create)
add_dry_program(train)
add_dry_program(arena player_start)
ganymede_translate(dry_ganymede core) # so that it knows the languages
target_link_options(dry_ganymede PRIVATE LINKER:--wrap=engine_prepare)
target_link_options(dry_arena PRIVATE LINKER:--wrap=parse_player_specs)
target_sources(dry_arena PRIVATE dry_arena.c)

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md" "${PROJECT_SOURCE_DIR}/docs/*/*.md")
file(GLOB guides CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/packaging/download/*.html")
set(test_commands "${CMAKE_CURRENT_SOURCE_DIR}/test_commands" "${CMAKE_CURRENT_BINARY_DIR}/dry")
set(test_links "${CMAKE_CURRENT_SOURCE_DIR}/test_links")
add_test(NAME docs_commands COMMAND ${test_commands} ${pages} ${guides})
add_test(NAME docs_links COMMAND ${test_links} ${pages})
add_test(NAME docs_mentions COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_mentions" "${PROJECT_SOURCE_DIR}")

# The checks themselves must name every fault of this page.
set(faulty "${CMAKE_CURRENT_SOURCE_DIR}/faulty.md")
add_test(NAME docs_faulty_commands COMMAND ${test_commands} "${faulty}")
add_test(NAME docs_faulty_links COMMAND ${test_links} "${faulty}")
set_tests_properties(docs_faulty_commands PROPERTIES PASS_REGULAR_EXPRESSION
  ":16: .*:19: .*:5: .*:6: .*:7: .*:8: .*:9: .*:10: .*:14: .*:15: .*:11: ")
set_tests_properties(docs_faulty_links PROPERTIES PASS_REGULAR_EXPRESSION ":21: .*:22: ")
