#include "common/command.h"
#include "ganymede/commands.h"

static const Command COMMANDS[] = {
    {"perft", "count move sequences, to check the rules", run_perft},
    {0},
};

int main(int argc, char **argv) {
    static const Program PROGRAM = {"ganymede", "A Russian draughts engine.", COMMANDS};
    return run_program(&PROGRAM, argc, argv);
}
