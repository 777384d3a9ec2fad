include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The public header's functions are compiled to be visible. All the rest of the core is hidden.
add_library(library SHARED ../core/ganymede.c)
target_link_libraries(library PRIVATE core assets)
set_target_properties(library PROPERTIES
  OUTPUT_NAME ganymede EXPORT_NAME ganymede PUBLIC_HEADER ../core/ganymede.h
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} C_VISIBILITY_PRESET default
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_custom_target(shipped DEPENDS library ganymede)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Ganymede")
write_basic_package_version_file(GanymedeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
list(JOIN GANYMEDE_GAMES ", " games)
configure_file(ganymede.1.in ganymede.1 @ONLY)

install(TARGETS ganymede)
install(TARGETS library EXPORT GanymedeConfig INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT GanymedeConfig NAMESPACE Ganymede:: DESTINATION "${package_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/GanymedeConfigVersion.cmake"
  DESTINATION "${package_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/ganymede.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
foreach(game IN LISTS GANYMEDE_GAMES)
  # tools/web makes them. An installation from a build with no Node and no Emscripten goes without.
  install(FILES "../build/web/Ganymede${GANYMEDE_SUFFIX_${game}}.html"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/ganymede" OPTIONAL)
endforeach()
list(GET GANYMEDE_GAMES 0 default_game)
install(FILES "../games/${default_game}/exercises.pdn" DESTINATION "${CMAKE_INSTALL_DATADIR}/ganymede")
install(FILES ../LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/ganymede" RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_VENDOR "${authors}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${authors}")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Plays and analyses in the terminal, reviews PDN games, and speaks UCI, USI and
Hub. Includes a board for the browser, and the engine as a C library, with its
header and a CMake package.")
include(CPack)
