# The core as WebAssembly. web/scripts/build.js configures this with Emscripten's toolchain.
cmake_minimum_required(VERSION 3.21)
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
file(STRINGS "${root}/CMakeLists.txt" declaration REGEX "^project")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${root}/CMakeLists.txt")
string(REGEX MATCH "[0-9.]+" version "${declaration}")
project(GanymedeWeb VERSION ${version} LANGUAGES C)

include("${root}/cmake/Compiler.cmake")
include("${root}/cmake/Games.cmake")
include("${root}/cmake/Translations.cmake")
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
configure_file("${root}/core/base/version.h.in" generated/base/version.h)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c "${root}/core/*.c")
list(FILTER sources EXCLUDE REGEX "(_posix|_windows|_zlib|/core/embedded|/core/ganymede)\\.c$")

# The linker is told the names in interface.def, so a call that C lacks is an error, and so is a
# symbol that neither C nor the page has.
file(GLOB declarations CONFIGURE_DEPENDS *.def)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
foreach(file IN LISTS declarations)
  file(STRINGS "${file}" own_calls REGEX "^CALL")
  list(APPEND calls ${own_calls})
  file(STRINGS "${file}" own_imports REGEX "^IMPORT")
  list(APPEND imports ${own_imports})
endforeach()
list(TRANSFORM calls REPLACE "CALL.([a-z0-9_]+).*" "-Wl,--export=\\1")
list(TRANSFORM imports REPLACE "IMPORT.([a-z0-9_]+).*" "\\1: function() {}")
list(JOIN imports ", " imports)
set(library "${PROJECT_BINARY_DIR}/imports.js")
file(CONFIGURE OUTPUT "${library}" CONTENT "mergeInto(LibraryManager.library, {${imports}})\n")

add_executable(core ${sources})
ganymede_translate(core core games web/core)
target_include_directories(core PRIVATE "${root}/core")
set(code_options -O3 -flto -msimd128 -msse2 -mbulk-memory -mmutable-globals)
target_compile_options(core PRIVATE ${code_options} "-ffile-prefix-map=${root}=")
# With no JavaScript of Emscripten's: web/src/core/wasm.ts gives the imports.
target_link_options(core PRIVATE ${code_options} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB -sTOTAL_STACK=1MB "--js-library=${library}"
  -sEXPORTED_FUNCTIONS=_malloc,_free,_json_chars -Wl,--export=__stack_pointer ${calls})
set_property(TARGET core PROPERTY LINK_DEPENDS "${library}")

add_custom_command(OUTPUT interface.ts
  COMMAND "${CMAKE_C_COMPILER}" -E -P -x c "-I${root}/core" "${PROJECT_SOURCE_DIR}/typescript.in"
    -o interface.ts
  DEPENDS typescript.in ${declarations} "${root}/core/json/shapes.def" VERBATIM)
add_custom_target(typescript ALL DEPENDS interface.ts)

# For browsers that cannot pause WebAssembly themselves: see web/src/core/pausing.ts.
find_program(WASM_OPT wasm-opt HINTS "${EMSCRIPTEN_ROOT_PATH}/../bin" REQUIRED)
add_custom_command(TARGET core POST_BUILD BYPRODUCTS core_asyncify.wasm
  COMMAND "${WASM_OPT}" core.wasm -o core_asyncify.wasm --enable-simd --enable-bulk-memory
    --enable-mutable-globals --asyncify
    --pass-arg=asyncify-imports@env.page_wants_stop -O2 VERBATIM)
