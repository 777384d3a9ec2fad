set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
  -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Werror)

if(WIN32)
  # Windows XP is the oldest system that hosts run on.
  add_compile_definitions(_WIN32_WINNT=0x0501 WIN32_LEAN_AND_MEAN __USE_MINGW_ANSI_STDIO=1)
  add_link_options(-static)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    # Hosts align the stack to 4 bytes and unmask the x87 traps, so we realign and avoid the x87.
    set(machine_options -msse2 -mfpmath=sse -mstackrealign)
  else()
    # GCC cannot align a 64-bit Windows stack to 32 bytes for AVX spills.
    set(machine_options -Wa,-muse-unaligned-vector-move)
  endif()
  add_compile_options("$<$<COMPILE_LANGUAGE:C>:${machine_options}>")
  add_link_options(${machine_options}) # link-time optimisation generates code too
else()
  add_compile_definitions(_DEFAULT_SOURCE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
  # The core also goes into the shared library, which must export none of it.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_C_VISIBILITY_PRESET hidden)
endif()

set(GANYMEDE_SANITIZERS "" CACHE STRING "The value of -fsanitize, such as address,undefined")
if(GANYMEDE_SANITIZERS)
  add_compile_options(-fsanitize=${GANYMEDE_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${GANYMEDE_SANITIZERS})
endif()

option(GANYMEDE_FUZZ "Build the libFuzzer targets, which needs clang" OFF)
if(GANYMEDE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Objects carry both machine code and GCC's intermediate form. Tests link the first, at once;
# the targets given to `ganymede_optimise` are compiled again from the second, as a whole.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  add_compile_options(-flto -ffat-lto-objects)
  add_link_options("$<IF:$<BOOL:$<TARGET_PROPERTY:GANYMEDE_OPTIMISED>>,-flto=auto,-fno-lto>")
endif()

function(ganymede_optimise)
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      set_target_properties(${target} PROPERTIES GANYMEDE_OPTIMISED ON)
    endif()
  endforeach()
endfunction()
