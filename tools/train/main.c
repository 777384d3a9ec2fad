#include "train/commands.h"

static const Command COMMANDS[] = {
    {"selfplay", "play games, and save their positions with what they were worth", run_selfplay},
    {"fit", "fit a network to such positions", run_fit},
    {"network", "write a network to start from, or one that only counts material", run_network},
    {"games", "write games between the levels as PDN", run_games},
    {"openings", "generate start positions for matches, level or lopsided", run_openings},
    {"book", "build the opening book", run_book},
    {"tune", "improve the search's parameters by SPSA", run_tune},
    {"duel", "play two settings against each other at fixed node counts", run_duel},
    {"chances", "measure how often each score wins", run_chances},
    {"hardness", "measure how often players err where a move is hard to meet", run_hardness},
    {0},
};

int main(int argc, char **argv) {
    static const Program PROGRAM = {"train", "Trains and tunes Ganymede.", COMMANDS};
    return run_program(&PROGRAM, argc, argv);
}
