#include "checkerboard/history.h"

#include "rules/movegen.h"

// Whether the game is at this position, or has now been brought there by one move.
static bool advance_to(Game *game, const Position *position) {
    MoveList replies;
    generate_moves(&game->position, &replies);
    for (int i = 0; i < replies.count; i++) {
        const Position next = position_after(&game->position, replies.moves[i]);
        if (position_equal(&next, position)) {
            game_play(game, replies.moves[i]);
            return true;
        }
    }
    return position_equal(&game->position, position);
}

// The host announces no new game. One has begun when it jumps to the start, or to a move after it.
static void set_game(Engine *engine, const Game *game) {
    Game own = engine_game(engine);
    Game start = game_start(engine_variant(engine));
    if (!advance_to(&own, &game->position) && advance_to(&start, &game->position)) {
        engine_new_game(engine);
    }
    engine_set_game(engine, game);
}

// The host's history starts at the last move of a man, and some rules count from further back.
void sync_history(Engine *engine, const Game *given) {
    Game own = engine_game(engine);
    Game game = *given;
    if (advance_to(&own, &game.position) && own.counters.king_plies == game.counters.king_plies &&
        own.counters.material_plies > game.counters.material_plies) {
        game.counters = own.counters;
    }
    set_game(engine, &game);
}

void sync_position(Engine *engine, const Position *position, bool was_interrupted) {
    Game game = engine_game(engine);
    if (position_equal(&game.position, position)) {
        return;
    }
    if (was_interrupted || !advance_to(&game, position)) {
        game = game_from(position);
    }
    set_game(engine, &game);
}
