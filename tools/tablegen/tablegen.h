// The makers of endgame tables, as the command line sees them. docs/table-making.md has the
// methods.
#pragma once

// `ganymede tables`. It takes its own name as argv[0] and returns the exit status.
int run_tables(int argc, char **argv);
