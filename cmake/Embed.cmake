# Lets the C file `source` embed `file` with EMBED_FILE (core/base/embed.h), by defining the macro
# `name` as its path, and recompiles it when the file changes.
function(ganymede_embed source name file)
  set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_DEFINITIONS "${name}=\"${file}\"")
  set_property(SOURCE "${source}" APPEND PROPERTY OBJECT_DEPENDS "${file}")
  # Link-time optimisation does not see symbols that assembly defines.
  set_property(SOURCE "${source}" PROPERTY COMPILE_OPTIONS -fno-lto)
endfunction()

# What follows "ganymede" in the names of a game's files: nothing for Russian, or such as "-pool".
function(ganymede_suffix game result)
  set(${result} "-${game}" PARENT_SCOPE)
  if(game STREQUAL russian)
    set(${result} "" PARENT_SCOPE)
  endif()
endfunction()

# Makes a library that defines `embedded_assets`, with the data of the games that follow.
function(ganymede_add_assets target type)
  set(core "${PROJECT_SOURCE_DIR}/core")
  set(tables "${PROJECT_BINARY_DIR}/core")
  # The object depends on other files in each target, and CMake can say that only of a source.
  # So only one target compiles the original, which is the one that the linters read.
  set(source "${core}/embedded.c")
  if(NOT target STREQUAL assets)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.c")
    configure_file("${core}/embedded.c" "${source}" COPYONLY)
  endif()
  add_library(${target} ${type} "${source}")
  target_include_directories(${target} PRIVATE "${core}")
  target_compile_definitions(${target} PRIVATE CORE_FOLDER="${core}" TABLES_FOLDER="${tables}")
  set_property(SOURCE "${source}" PROPERTY COMPILE_OPTIONS -fno-lto)
  foreach(game IN LISTS ARGN)
    string(TOUPPER ${game} constant)
    ganymede_suffix(${game} suffix)
    target_compile_definitions(${target} PRIVATE HOLDS_${constant})
    add_dependencies(${target} builtin_${game})
    set_property(SOURCE "${source}" APPEND PROPERTY OBJECT_DEPENDS
      "${core}/eval/ganymede${suffix}.net" "${core}/play/ganymede${suffix}.book"
      "${tables}/builtin_table${suffix}.bin" "${tables}/builtin_files${suffix}.bin"
      "${tables}/builtin_paces${suffix}.bin")
  endforeach()
  # A compiler cache does not see what the assembler reads.
  set_target_properties(${target} PROPERTIES C_COMPILER_LAUNCHER "")
endfunction()
