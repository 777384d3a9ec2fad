enable_language(RC)

# Gives a binary its version resource, and leaves out its symbols and the time of the build.
function(ship target file_name file_type)
  configure_file(version.rc.in ${target}.rc @ONLY)
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
  target_link_options(${target} PRIVATE -Wl,--no-insert-timestamp $<$<CONFIG:Release>:-s>)
endfunction()

list(TRANSFORM GANYMEDE_GAMES PREPEND dll_ OUTPUT_VARIABLE modules)
foreach(module IN LISTS modules)
  get_target_property(name ${module} OUTPUT_NAME)
  ship(${module} ${name}.dll VFT_DLL)
endforeach()
ship(ganymede ganymede.exe VFT_APP)
ship(ganymede_tables ganymede-tables.exe VFT_APP)
add_custom_target(shipped DEPENDS ${modules} ganymede ganymede_tables)
