#include "train/commands.h"
#include "train/player.h"

int run_network(int argc, char **argv) {
    Variant variant = DEFAULT_VARIANT;
    Variant model = VARIANT_COUNT; // until the flag names one
    const Flag flags[] = {
        variant_flag(&variant),
        {"like", "GAME", "take the weights of that game's embedded network", .variant = &model},
        {0},
    };
    const Syntax syntax = {
        "train network NETWORK [FLAGS]",
        "Writes an untrained network for a game: one that only counts material, as a beginner\n"
        "at that game does, or a copy of another game's. With it as games/GAME/ganymede.net, the\n"
        "engine plays a new game.",
        flags, 1, 1};
    const char *path = read_arguments(&syntax, argc, argv).values[0];
    Network *network =
        model == VARIANT_COUNT ? open_network(variant, "none") : open_network(model, "");
    network->variant = variant;
    Error error;
    require(network_save(network, path, &error), &error);
    network_destroy(network);
    return EXIT_SUCCESS;
}
