# Lets the C file `source` embed `file` with EMBED_FILE (core/base/embed.h), by defining the macro
# `name` as its path, and recompiles it when the file changes.
function(ganymede_embed source name file)
  set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_DEFINITIONS "${name}=\"${file}\"")
  set_property(SOURCE "${source}" APPEND PROPERTY OBJECT_DEPENDS "${file}")
  # Link-time optimisation does not see symbols that assembly defines.
  set_property(SOURCE "${source}" PROPERTY COMPILE_OPTIONS -fno-lto)
endfunction()
