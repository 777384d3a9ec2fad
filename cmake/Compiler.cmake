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
    add_compile_options(-msse2 -mfpmath=sse -mstackrealign)
  else()
    # GCC cannot align a 64-bit Windows stack to 32 bytes for AVX spills.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
else()
  add_compile_definitions(_DEFAULT_SOURCE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
endif()

set(GANYMEDE_SANITIZERS "" CACHE STRING "The value of -fsanitize, such as address,undefined")
if(GANYMEDE_SANITIZERS)
  add_compile_options(-fsanitize=${GANYMEDE_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${GANYMEDE_SANITIZERS})
endif()
