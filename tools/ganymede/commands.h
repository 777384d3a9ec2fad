// The commands of the program. Each takes its own name as argv[0] and returns the exit status.
#pragma once

int run_check(int argc, char **argv);
int run_perft(int argc, char **argv);
int run_options(int argc, char **argv);
