#include "rules/game.h"

#include "rules/movegen.h"

Game game_from(const Position *position) { return (Game){.position = *position}; }

Game game_start(Variant variant) { return (Game){.position = position_start(variant)}; }

void game_play(Game *game, Move move) {
    game->earlier[game->plies++ % GAME_MEMORY] = game->position.pieces;
    game->counters = counters_after(game->counters, &game->position, move);
    position_play(&game->position, move);
}

static int occurrences(const Game *game) {
    int count = 1;
    for (int ago = 2; ago <= game_reversible_plies(game); ago += 2) {
        count += placement_equal(game_earlier(game, ago), &game->position.pieces);
    }
    return count;
}

bool is_among_repeats(const Repeats *repeats, const Position *position) {
    for (int i = 0; i < repeats->count; i++) {
        if (position_equal(&repeats->positions[i], position)) {
            return true;
        }
    }
    return false;
}

void list_repeats(const Game *game, Repeats *repeats) {
    repeats->count = 0;
    for (int ago = 0; ago <= game_reversible_plies(game); ago++) {
        const Placement *pieces = ago == 0 ? &game->position.pieces : game_earlier(game, ago);
        for (int before = ago + 2; before <= game_reversible_plies(game); before += 2) {
            if (!placement_equal(game_earlier(game, before), pieces)) {
                continue;
            }
            const Side turn = (Side)((game->position.turn + ago) % 2);
            const Position position = position_of(game->position.variant, *pieces, turn);
            if (!is_among_repeats(repeats, &position)) {
                repeats->positions[repeats->count++] = position;
            }
        }
    }
}

Verdict game_verdict(const Game *game) {
    if (!has_legal_move(&game->position)) {
        return VERDICT_NO_MOVE;
    }
    if (occurrences(game) >= DRAWN_OCCURRENCE) {
        return VERDICT_REPETITION;
    }
    return counters_verdict(game->counters, &game->position);
}
