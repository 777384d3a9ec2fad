ganymede_sources(sources)
configure_file(base/version.h.in generated/base/version.h)
ganymede_embed_builtin_table(embedded.c)
ganymede_embed(embedded.c NETWORK_PATH "${CMAKE_CURRENT_SOURCE_DIR}/eval/ganymede.net")
ganymede_embed(embedded.c BOOK_PATH "${CMAKE_CURRENT_SOURCE_DIR}/play/ganymede.book")

add_library(core STATIC ${sources})
target_include_directories(core PUBLIC . "${CMAKE_CURRENT_BINARY_DIR}/generated")
if(WIN32)
  target_link_libraries(core PUBLIC -l:libz.a) # never zlib1.dll, which hosts do not have
else()
  find_package(ZLIB REQUIRED)
  find_package(Threads REQUIRED)
  target_link_libraries(core PUBLIC Threads::Threads ZLIB::ZLIB)
endif()

if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  # What runs at every node gains from -O3. Profile-guided optimisation adds nothing to that.
  file(GLOB hot_sources CONFIGURE_DEPENDS eval/*.c rules/*.c search/*.c)
  set_property(SOURCE ${hot_sources} APPEND PROPERTY COMPILE_OPTIONS -O3)
  # GCC 12 forgets `#pragma GCC unroll` at link time, and the kernels are called by pointer anyway.
  file(GLOB kernels CONFIGURE_DEPENDS eval/kernel_*.c)
  set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS -fno-lto)
endif()
