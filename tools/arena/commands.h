// The commands of the program. Each takes its own name as argv[0] and returns the exit status.
#pragma once

int run_game(int argc, char **argv);
int run_match(int argc, char **argv);
int run_merge(int argc, char **argv);
int run_speed(int argc, char **argv);
int run_host(int argc, char **argv); // only on Windows
