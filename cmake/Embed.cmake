# Lets the C file `source` embed `file` with EMBED_FILE (core/base/embed.h), by defining the macro
# `name` as its path, and recompiles it when the file changes.
function(ganymede_embed source name file)
  set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_DEFINITIONS "${name}=\"${file}\"")
  set_property(SOURCE "${source}" APPEND PROPERTY OBJECT_DEPENDS "${file}")
  # Link-time optimisation does not see symbols that assembly defines.
  set_property(SOURCE "${source}" PROPERTY COMPILE_OPTIONS -fno-lto)
endfunction()

# Makes a library that defines `embedded_assets`, with the data of the games that follow.
function(ganymede_add_assets target type)
  set(core "${PROJECT_SOURCE_DIR}/core")
  # The object depends on other files in each target, and CMake can say that only of a source.
  # So only one target compiles the original, which is the one that the linters read.
  set(source "${core}/embedded.c")
  if(NOT target STREQUAL assets)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.c")
    configure_file("${core}/embedded.c" "${source}" COPYONLY)
  endif()
  add_library(${target} ${type} "${source}")
  target_include_directories(${target} PRIVATE "${core}")
  set_property(SOURCE "${source}" PROPERTY COMPILE_OPTIONS -fno-lto)
  # A compiler cache does not see what the assembler reads.
  set_target_properties(${target} PROPERTIES C_COMPILER_LAUNCHER "")

  # A game may have no book, and it has no network until `train` has made its first.
  set(nothing "${PROJECT_BINARY_DIR}/games/nothing")
  file(CONFIGURE OUTPUT "${nothing}" CONTENT "")
  foreach(game IN LISTS ARGN)
    add_dependencies(${target} builtin_${game})
    set(files "")
    foreach(file ganymede.net ganymede.book)
      set(file "${GANYMEDE_GAMES_FOLDER}/${game}/${file}")
      if(NOT EXISTS "${file}")
        set(file "${nothing}")
      endif()
      list(APPEND files "${file}")
    endforeach()
    ganymede_builtin_files(${game} tables)
    list(APPEND files ${tables})
    set_property(SOURCE "${source}" APPEND PROPERTY OBJECT_DEPENDS ${files})
    string(TOUPPER ${game} constant)
    list(JOIN files "\", \"" files)
    string(APPEND held "GAME(${constant}, \"${files}\") ")
  endforeach()
  target_compile_definitions(${target} PRIVATE "HELD_GAMES=${held}")
endfunction()
