#include "bench.h"

#include <inttypes.h>

#include "base/numbers.h"
#include "notation/kallisto.h"

// From the opening to endings with kings.
static const char *const POSITIONS[] = {
    "bbbbbbbbbbbb........wwwwwwwwwwwww", "bbbb.b.bbb.b.b.b.ww.wwwwww..w.www",
    "b.bb.b.b.bbbbb....www.ww.ww.w.www", ".b.bb.b.bb.b.b.b.ww.wwww.w...w.wb",
    "...bb.b.bb.bb....w.www.w.w..w...w", ".b....b.b..bb..w.w..w.ww......w.b",
    "....b..b.b.b........w..ww.w.....w", ".W.....b...bb......ww..w.....B..w",
};

static uint64_t analyse_position(Engine *engine, const char *string, int depth, FILE *log) {
    Position position;
    parse_kallisto_position(engine_variant(engine), string, &position, NULL);
    const Game game = game_from(&position);
    engine_new_game(engine);
    engine_set_game(engine, &game);
    const Answer answer =
        engine_search(engine, &(Request){PURPOSE_ANALYSIS, .limits.depth = depth, .line_count = 1});
    fprintf(log, "%s  %-14s %6d %10" PRIu64 "\n", string,
            kallisto_move(&position, answer.best.moves[0]).text, answer.best.score, answer.nodes);
    return answer.nodes;
}

// The game ends at the built-in table, where the clock has a say in how a win is played.
static uint64_t play_game(Engine *engine, int level, int depth, FILE *log) {
    enum { LEAST_PIECES = 5 };
    engine_set_number(engine, "Level", level, NULL);
    engine_new_game(engine);
    uint64_t nodes = 0;
    Game game = engine_game(engine);
    while (game_verdict(&game) == VERDICT_IN_PLAY && piece_count(&game.position) >= LEAST_PIECES) {
        const Answer answer =
            engine_search(engine, &(Request){PURPOSE_PLAY, .limits.depth = depth});
        engine_play_answer(engine, &answer);
        game = engine_game(engine);
        nodes += answer.nodes;
    }
    fprintf(log, "%s  level %d, %3d plies    %10" PRIu64 "\n",
            kallisto_position(&game.position).text, level, (int)game.plies, nodes);
    return nodes;
}

void bench_run(Engine *engine, int depth, FILE *log) {
    engine_prepare(engine, NULL);

    const Micros started = clock_micros();
    uint64_t analysis = 0;
    for (int i = 0; i < COUNT_OF(POSITIONS); i++) {
        analysis += analyse_position(engine, POSITIONS[i], depth, log);
    }
    uint64_t play = 0;
    for (int level = 0; level <= MAX_LEVEL; level++) {
        play += play_game(engine, level, depth - depth * 2 / 5, log);
    }
    const uint64_t elapsed = (uint64_t)(clock_micros() - started) + 1;
    fprintf(log, "%" PRIu64 " in analysis, %" PRIu64 " in play\n", analysis, play);
    fprintf(log, "%" PRIu64 " nodes, %" PRIu64 " nodes a second\n", analysis + play,
            (analysis + play) * 1000000 / elapsed);
}
