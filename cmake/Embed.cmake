# Lets the C file `source` embed `file` with EMBED_FILE (core/base/embed.h), through the macro
# EMBEDDED_PATH, and recompiles it when the file changes.
function(ganymede_embed source file)
  set_source_files_properties("${source}" PROPERTIES
    COMPILE_DEFINITIONS "EMBEDDED_PATH=\"${file}\""
    OBJECT_DEPENDS "${file}"
    # Link-time optimisation does not see symbols that assembly defines.
    COMPILE_OPTIONS -fno-lto)
endfunction()
