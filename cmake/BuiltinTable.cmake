# Solves the four-piece endings during the build, and embeds the table in the C file `source`.
# The solver is compiled apart from the targets: whatever they are built for, it must run here, and
# at full speed.
function(ganymede_embed_builtin_table source)
  if(CMAKE_CROSSCOMPILING)
    find_program(GANYMEDE_HOST_COMPILER NAMES cc gcc clang REQUIRED NO_CMAKE_FIND_ROOT_PATH
      DOC "A C compiler for the machine that builds")
  else()
    set(GANYMEDE_HOST_COMPILER "${CMAKE_C_COMPILER}")
  endif()

  set(core "${PROJECT_SOURCE_DIR}/core")
  set(sources "${PROJECT_SOURCE_DIR}/tools/builtin_table/main.c" "${core}/endgame/material.c"
    "${core}/rules/capture.c" "${core}/rules/movegen.c" "${core}/rules/position.c")
  set(headers base/bytes.h endgame/builtin.h endgame/builtin_format.h endgame/material.h
    rules/capture.h rules/move.h rules/movegen.h rules/position.h rules/square.h)
  list(TRANSFORM headers PREPEND "${core}/")
  set(solver "${CMAKE_CURRENT_BINARY_DIR}/builtin_table")
  set(table "${CMAKE_CURRENT_BINARY_DIR}/builtin_table.bin")

  add_custom_command(OUTPUT "${table}"
    COMMAND "${GANYMEDE_HOST_COMPILER}" -std=c11 -O2 -I "${core}" ${sources} -o "${solver}"
    COMMAND "${solver}" "${table}"
    DEPENDS ${sources} ${headers}
    COMMENT "Solving the endings of up to four pieces"
    VERBATIM)
  ganymede_embed("${source}" TABLE_PATH "${table}")
endfunction()
