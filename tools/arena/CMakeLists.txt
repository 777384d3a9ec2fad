file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows\\.c$")
endif()

# A library, so that tests can link the parts.
add_library(arena_parts STATIC ${sources})
target_link_libraries(arena_parts PUBLIC tools_common m)

add_executable(arena main.c)
target_link_libraries(arena PRIVATE arena_parts)
