# The translation needs no Windows header, so native tests link it. ../checkerboard.c exports it.
add_library(checkerboard STATIC board.c commands.c move_list.c moves.c)
target_include_directories(checkerboard PUBLIC ..)
target_link_libraries(checkerboard PUBLIC core)
