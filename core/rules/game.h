// A game in progress: the position, and as much of the past as the draw rules need.
// It is a value of fixed size, however long the game. To undo a move, keep a copy.
#pragma once

#include "rules/draw.h"

// Only king moves can repeat, and fewer of them than this have drawn the game already.
enum { GAME_MEMORY = FORTY_MOVES + 4 };

enum { DRAWN_OCCURRENCE = 3 }; // of one position

typedef struct {
    Position position;
    DrawCounters counters;
    uint32_t plies;                 // played since the game was set up
    Placement earlier[GAME_MEMORY]; // a ring, indexed by ply
} Game;

Game game_from(const Position *position);
Game game_start(Variant variant);

// Plays a legal move. Play may go on after a draw, since hosts differ in the rules they apply.
void game_play(Game *game, Move move);

static inline Game game_after(Game game, Move move) {
    game_play(&game, move);
    return game;
}

// How many plies back the present position could have stood before.
static inline int game_reversible_plies(const Game *game) {
    const int remembered = game->plies < GAME_MEMORY ? (int)game->plies : GAME_MEMORY;
    return game->counters.king_plies < remembered ? game->counters.king_plies : remembered;
}

static inline const Placement *game_earlier(const Game *game, int plies_ago) {
    return &game->earlier[(game->plies - (uint32_t)plies_ago) % GAME_MEMORY];
}

static inline CountedPosition game_counted(const Game *game) {
    return (CountedPosition){game->position, game->counters};
}

// The positions that must not stand again, since that would draw the game.
typedef struct {
    int count;
    Position positions[GAME_MEMORY / 2];
} Repeats;

void list_repeats(const Game *game, Repeats *repeats);
bool is_among_repeats(const Repeats *repeats, const Position *position);

// By the letter of the rules. `referee_verdict` (endgame/endgame.h) also knows their exception.
Verdict game_verdict(const Game *game);

// The rule that has drawn the game even if it is won, as the five-move rules have not; or
// VERDICT_IN_PLAY.
static inline Verdict binding_draw(const Game *game) {
    const Verdict verdict = game_verdict(game);
    return is_draw(verdict) && !is_five_move_rule(verdict) ? verdict : VERDICT_IN_PLAY;
}
