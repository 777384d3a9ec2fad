#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "common/command.h"
#include "ganymede/commands.h"
#include "ganymede/engine_flags.h"
#include "notation/kallisto.h"

// From the opening to endings with kings.
static const char *const POSITIONS[] = {
    "bbbbbbbbbbbb........wwwwwwwwwwwww", "bbbb.b.bbb.b.b.b.ww.wwwwww..w.www",
    "b.bb.b.b.bbbbb....www.ww.ww.w.www", ".b.bb.b.bb.b.b.b.ww.wwww.w...w.wb",
    "...bb.b.bb.bb....w.www.w.w..w...w", ".b....b.b..bb..w.w..w.ww......w.b",
    "....b..b.b.b........w..ww.w.....w", ".W.....b...bb......ww..w.....B..w",
};

int run_bench(int argc, char **argv) {
    int64_t depth = 20;
    FlagValues options = {2, {"Threads=1", "Tables="}};
    const Flag flags[] = {
        {"depth", "N", "how deep to search each position (20)", .number = &depth, .min = 1,
         .max = MAX_DEPTH},
        engine_option_flag(&options),
        {0},
    };
    const Syntax syntax = {"ganymede bench [--depth N] [--option NAME=VALUE]...",
                           "Searches a fixed set of positions. With one thread the node count is\n"
                           "the same on every machine, and changes only when the search does.",
                           flags, 0, 0};
    read_arguments(&syntax, argc, argv);
    Error error;
    Engine *engine = engine_from_flags(&options, &error);
    if (engine == NULL) {
        return complain("%s", error.text);
    }
    engine_prepare(engine, NULL);

    uint64_t nodes = 0;
    const Micros started = clock_micros();
    for (int i = 0; i < COUNT_OF(POSITIONS); i++) {
        Position position;
        if (!parse_kallisto_position(POSITIONS[i], &position, &error)) {
            engine_destroy(engine);
            return complain("%s", error.text);
        }
        const Game game = game_from(&position);
        engine_new_game(engine);
        engine_set_game(engine, &game);
        const Answer answer = engine_search(
            engine, &(Request){PURPOSE_ANALYSIS, .limits.depth = (int)depth, .line_count = 1});
        printf("%s  %-14s %6d %10" PRIu64 "\n", POSITIONS[i],
               kallisto_move(&position, answer.best.moves[0]).text, answer.best.score,
               answer.nodes);
        nodes += answer.nodes;
    }
    const uint64_t elapsed = (uint64_t)(clock_micros() - started) + 1;
    printf("%" PRIu64 " nodes, %" PRIu64 " nodes a second\n", nodes, nodes * 1000000 / elapsed);
    engine_destroy(engine);
    return EXIT_SUCCESS;
}
