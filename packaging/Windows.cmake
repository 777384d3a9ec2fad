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
add_custom_target(shipped DEPENDS ${modules} ganymede)

install(TARGETS ${modules} DESTINATION .)
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
  # The largest tables need more memory than a 32-bit program has.
  install(PROGRAMS $<TARGET_FILE:ganymede> DESTINATION . RENAME ganymede64.exe)
  return()
endif()

# The zip is made from the 32-bit build, whose program runs everywhere, with the 64-bit files added.
install(TARGETS ganymede DESTINATION .)
install(FILES ../dll/Ganymede.ini Ganymede.en.html Ganymede.ru.html ${pages}
  Build-tables.cmd DESTINATION .)
# Each game's settings are Ganymede.ini under that game's names.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../dll/Ganymede.ini)
foreach(game IN LISTS other_games)
  file(READ ../dll/Ganymede.ini settings)
  string(TOLOWER "= tables-${game}" folder)
  string(REPLACE "= tables" "${folder}" settings "${settings}")
  string(REPLACE "Ganymede." "Ganymede-${game}." settings "${settings}")
  file(CONFIGURE OUTPUT Ganymede-${game}.ini CONTENT "${settings}" NEWLINE_STYLE CRLF)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Ganymede-${game}.ini" DESTINATION .)
endforeach()
install(FILES ../games/russian/exercises.pdn DESTINATION .)
install(FILES ../LICENSE DESTINATION . RENAME LICENSE.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION})
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_INSTALL_CMAKE_PROJECTS
  "${PROJECT_BINARY_DIR}" ${PROJECT_NAME} ALL /
  "${PROJECT_BINARY_DIR}/../win64" ${PROJECT_NAME} ALL /)
