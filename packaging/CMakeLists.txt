# What is shipped: a zip for Windows, and for Linux an installation, which is also a .deb.
set(authors "The Ganymede authors")

set(other_games Brazilian Pool Giveaway)

# tools/web makes them. An installation from a build with no Node and no Emscripten goes without.
set(pages "${PROJECT_SOURCE_DIR}/build/web/Ganymede.html")
foreach(game IN LISTS other_games)
  list(APPEND pages "${PROJECT_SOURCE_DIR}/build/web/Ganymede-${game}.html")
endforeach()

set(CPACK_PACKAGE_VENDOR "${authors}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
  include(Windows.cmake)
else()
  include(Linux.cmake)
endif()
include(CPack)
