# What the programs share, included as "common/...".
file(GLOB sources CONFIGURE_DEPENDS common/*.c)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows\\.c$")
endif()
add_library(tools_common STATIC ${sources})
target_include_directories(tools_common PUBLIC .)
target_link_libraries(tools_common PUBLIC core m)

# Every other folder is one program.
file(GLOB programs CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(program IN LISTS programs)
  get_filename_component(folder "${program}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
