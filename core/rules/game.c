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

Verdict game_verdict(const Game *game) {
    if (!has_legal_move(&game->position)) {
        return VERDICT_NO_MOVE;
    }
    if (occurrences(game) >= DRAWN_OCCURRENCE) {
        return VERDICT_REPETITION;
    }
    return counters_verdict(game->counters, &game->position);
}
