# What the programs share, included as "common/...".
ganymede_sources(sources)
add_library(tools_common STATIC ${sources})
target_include_directories(tools_common PUBLIC ..)
target_link_libraries(tools_common PUBLIC core m)
