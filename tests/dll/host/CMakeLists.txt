if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(dll_host ${sources})
  target_link_libraries(dll_host PRIVATE dll_portable assets_russian)
  target_compile_definitions(dll_host PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

  add_executable(minimal_host "${PROJECT_SOURCE_DIR}/docs/examples/minimal_host.c")
  set_target_properties(dll_host minimal_host PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  list(TRANSFORM GANYMEDE_GAMES PREPEND dll_ OUTPUT_VARIABLE modules)
  add_dependencies(dll_host ${modules})
endif()
