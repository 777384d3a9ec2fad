# Sets `result` to the C files of this system, in the calling folder and below.
# It leaves out main.c, so that tests can link the rest as a library.
function(ganymede_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "(/main|_posix)\\.c$")
  else()
    list(FILTER sources EXCLUDE REGEX "(/main|_windows)\\.c$")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()
