#include "bench.h"

#include <stdlib.h>

#include "ganymede/arguments.h"
#include "ganymede/commands.h"

int run_bench(int argc, char **argv) {
    int64_t depth = 20;
    EngineChoice choice = {.settings = {3, {"Threads=1", "Tables=", "Seed=1"}}};
    const Flag flags[] = {
        {"depth", "N", N_("how deep to analyse (20); play goes three fifths as deep"),
         .number = &depth, .min = 1, .max = MAX_DEPTH},
        ENGINE_FLAGS(&choice),
        {0},
    };
    const Syntax syntax = {N_("ganymede bench [--depth N] [--option NAME=VALUE]..."),
                           N_("Analyses a fixed set of positions, and plays a game at each level: "
                              "level 0 has the book\n"
                              "and ambition. With one thread the node counts are the same on every "
                              "machine, and change\n"
                              "only when the search, the network or the play does."),
                           flags, 0, 0};
    read_arguments(&syntax, argc, argv);
    Engine *engine = chosen_engine(&choice);
    bench_run(engine, (int)depth, stdout);
    engine_destroy(engine);
    return EXIT_SUCCESS;
}
