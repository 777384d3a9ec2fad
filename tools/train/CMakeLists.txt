if(WIN32)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")

# The trainer runs where it is built, and its inner loops are written for the vectoriser.
set_source_files_properties(model.c backprop.c adam.c PROPERTIES
  COMPILE_OPTIONS "-O3;-march=native;-mprefer-vector-width=512;-ffast-math;-fno-lto")

add_library(train_commands STATIC ${sources})
target_link_libraries(train_commands PUBLIC tools_common m)

add_executable(train main.c)
target_link_libraries(train PRIVATE train_commands assets)
ganymede_optimise(train)
