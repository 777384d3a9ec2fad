#include "common/command.h"
#include "ganymede/commands.h"

static const Command COMMANDS[] = {
    {"check", "replay the games of PDN files, and report the bad ones", run_check},
    {"perft", "count move sequences, to check the rules", run_perft},
    {"tables", "build, verify or list the endgame tables", run_tables},
    {"bench", "search a fixed set of positions, for a node count and the speed", run_bench},
    {0},
};

int main(int argc, char **argv) {
    static const Program PROGRAM = {"ganymede", "A Russian draughts engine.", COMMANDS};
    return run_program(&PROGRAM, argc, argv);
}
