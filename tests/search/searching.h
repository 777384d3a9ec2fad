// What the tests of the search share.
#pragma once

#include "support/testing.h"

#include "embedded.h"
#include "endgame/endgame.h"
#include "engine.h"
#include "rules/movegen.h"

static inline void set_option(Engine *engine, const char *name, const char *value) {
    assert_true(engine_set_option(engine, name, value, NULL));
}

static inline void set_integer(Engine *engine, const char *name, int number) {
    assert_true(engine_set_number(engine, name, number, NULL));
}

static inline Engine *made_small(Engine *engine) {
    assert_non_null(engine);
    set_integer(engine, "Hash", 1);
    set_integer(engine, "Threads", 1);
    set_integer(engine, "Seed", 1);
    return engine;
}

static inline Engine *small_engine(void) { return made_small(engine_create(embedded_assets())); }

static inline void assert_legal_line(const Position *start, const Line *line) {
    Position position = *start;
    assert_true(line->length > 0);
    for (int i = 0; i < line->length; i++) {
        MoveList legal;
        generate_moves(&position, &legal);
        assert_true(move_list_find(&legal, line->moves[i]) >= 0);
        position_play(&position, line->moves[i]);
    }
}

static inline Line best_line(Engine *engine, const Game *game, Purpose purpose, int depth) {
    engine_set_game(engine, game);
    const Answer answer = engine_search(engine, &(Request){purpose, .limits.depth = depth});
    assert_legal_line(&game->position, &answer.best);
    return answer.best;
}

// For a host's database.
static inline Outcome white_wins(void *context, const Position *position) {
    (void)context;
    return position->turn == WHITE ? OUTCOME_WIN : OUTCOME_LOSS;
}

// A position of four pieces that the side to move wins in `least` to `most` plies.
static inline Position random_win(Random *random, int white_pieces, int king_percent, int least,
                                  int most) {
    for (;;) {
        const Position position =
            random_position(random, white_pieces, BUILTIN_PIECES - white_pieces, king_percent);
        const Ending ending = builtin_probe(builtin_table(), &position);
        if (ending.outcome == OUTCOME_WIN && ending.plies >= least && ending.plies <= most) {
            return position;
        }
    }
}
