#include "bench.h"

#include <stdlib.h>

#include "ganymede/arguments.h"
#include "ganymede/commands.h"

int run_bench(int argc, char **argv) {
    int64_t depth = 20;
    Variant variant = RUSSIAN;
    FlagValues options = {3, {"Threads=1", "Tables=", "Seed=1"}};
    const Flag flags[] = {
        {"depth", "N", "how deep to analyse (20); play goes three fifths as deep", .number = &depth,
         .min = 1, .max = MAX_DEPTH},
        variant_flag(&variant),
        engine_option_flag(&options),
        {0},
    };
    const Syntax syntax = {
        "ganymede bench [--depth N] [--option NAME=VALUE]...",
        "Analyses a fixed set of positions, and plays a game at each level: level 0 has the book\n"
        "and ambition. With one thread the node counts are the same on every machine, and change\n"
        "only when the search, the network or the play does.",
        flags, 0, 0};
    read_arguments(&syntax, argc, argv);
    Engine *engine = engine_from_flags(variant, &options);
    bench_run(engine, (int)depth, stdout);
    engine_destroy(engine);
    return EXIT_SUCCESS;
}
