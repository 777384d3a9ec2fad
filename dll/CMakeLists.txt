# What needs no Windows header is a library of its own, which native tests and fuzzers link.
set(portable_sources
  checkerboard/board.c checkerboard/claim.c checkerboard/commands.c checkerboard/history.c
  checkerboard/move_list.c checkerboard/moves.c checkerboard/status.c
  kallisto/host_board.c kallisto/host_clock.c kallisto/report_text.c settings.c)
add_library(dll_portable STATIC ${portable_sources})
target_include_directories(dll_portable PUBLIC .)
target_link_libraries(dll_portable PUBLIC core)

if(WIN32)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
  list(REMOVE_ITEM sources ${portable_sources})
  add_library(dll MODULE ${sources} "${PROJECT_SOURCE_DIR}/exports.def")
  target_link_libraries(dll PRIVATE dll_portable)
  set_target_properties(dll PROPERTIES
    PREFIX "" OUTPUT_NAME Ganymede LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    # Exports EI_Think@0 under the plain name that exports.def gives.
    target_link_options(dll PRIVATE -Wl,--enable-stdcall-fixup)
  else()
    set_target_properties(dll PROPERTIES OUTPUT_NAME Ganymede64)
  endif()
endif()
