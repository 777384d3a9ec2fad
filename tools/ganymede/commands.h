// The commands of the program. Each takes its own name as argv[0] and returns the exit status.
#pragma once

#include "common/command.h"
#include "engine.h"

int run_board(int argc, char **argv);
int run_play(int argc, char **argv);
int run_analyse(int argc, char **argv);
int run_solve(int argc, char **argv);
int run_prepare(int argc, char **argv);
int run_store(int argc, char **argv);
int run_protocol(int argc, char **argv); // with "" for a name, the first word of input picks one
int run_options(int argc, char **argv);
int run_annotate(int argc, char **argv);
int run_exercises(int argc, char **argv);
int run_diagram(int argc, char **argv);
int run_explore(int argc, char **argv);
int run_check(int argc, char **argv);
int run_perft(int argc, char **argv);
int run_bench(int argc, char **argv);

// For files in place of a command, as when they are dropped on the program. The first says whether
// an argument that is no command was meant as a file, even one that is not there.
bool looks_like_file(const char *argument);
int review_and_open(Operands paths);

// For people: a row each for the moves that the tables know to win, to draw and to lose.
void print_move_verdicts(Engine *engine, const Game *game);
