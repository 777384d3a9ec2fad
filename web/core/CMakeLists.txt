# The core as WebAssembly. web/scripts/build.js configures this with Emscripten's toolchain.
cmake_minimum_required(VERSION 3.21)
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
file(STRINGS "${root}/CMakeLists.txt" declaration REGEX "^project")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${root}/CMakeLists.txt")
string(REGEX MATCH "[0-9.]+" version "${declaration}")
project(GanymedeWeb VERSION ${version} LANGUAGES C)

include("${root}/cmake/Compiler.cmake")
include("${root}/cmake/Games.cmake")
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
configure_file("${root}/core/base/version.h.in" generated/base/version.h)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c "${root}/core/*.c")
list(FILTER sources EXCLUDE REGEX "(_posix|_windows|_zlib|/core/embedded|/core/ganymede)\\.c$")

add_executable(core ${sources})
target_include_directories(core PRIVATE "${root}/core" "${PROJECT_BINARY_DIR}/generated")
set(code_options -O3 -flto -msimd128 -msse2 -mbulk-memory)
target_compile_options(core PRIVATE ${code_options} "-ffile-prefix-map=${root}=")
# With no JavaScript of Emscripten's: web/src/core/wasm.ts gives the few imports.
target_link_options(core PRIVATE ${code_options} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB -sTOTAL_STACK=1MB -sEXPORTED_FUNCTIONS=_malloc,_free
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)

# For browsers that cannot pause WebAssembly themselves: see web/src/core/pausing.ts.
find_program(WASM_OPT wasm-opt HINTS "${EMSCRIPTEN_ROOT_PATH}/../bin" REQUIRED)
add_custom_command(TARGET core POST_BUILD BYPRODUCTS core_asyncify.wasm
  COMMAND "${WASM_OPT}" core.wasm -o core_asyncify.wasm --enable-simd --enable-bulk-memory
    --asyncify --pass-arg=asyncify-imports@page.wants_stop -O2 VERBATIM)
