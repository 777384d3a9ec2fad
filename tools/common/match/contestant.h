// A player as a match sees it, whether a search in this process or a program in another.
#pragma once

#include "base/error.h"
#include "live/referee.h"

typedef enum {
    FORFEIT_NONE,
    FORFEIT_ILLEGAL,
    FORFEIT_CRASH,
    FORFEIT_HANG,
    FORFEIT_TIME,
    FORFEIT_COUNT
} Forfeit;

typedef struct {
    Millis initial;   // 0 for no clock
    Millis increment; // earned after each move
    bool is_per_move; // the clock shows `initial` again before every move
} MatchClock;

// A search, as its player last reported it.
typedef struct {
    int32_t depth; // 0 if there was no report
    int32_t score; // on the player's own scale
    int64_t nodes_per_second;
} SearchStats;

typedef struct {
    Forfeit forfeit; // any but a loss on time, which the arbiter finds
    Move move;
    Micros time; // of the search; for analysis to no depth, from the stop to its end
    SearchStats stats;
} Reply;

// A game so far. It is too large for a stack.
typedef struct {
    Position start;
    Game game;
    Micros clocks[2]; // by side
    Micros time_used[2];
    GameResult result;
    Ruling ruling;   // none after a forfeit or an adjudication
    Forfeit forfeit; // always the loser's
    Error detail;    // of the forfeit, or empty
    Reply replies[MAX_GAME_PLIES];
} MatchGame;

// All that a player is told when it has to move.
typedef struct {
    const MatchGame *played;
    Millis clocks[2]; // by side
    Millis increments[2];
    Millis patience; // no answer within this is a hang
} Turn;

// The first member of each kind of player.
typedef struct Contestant Contestant;
struct Contestant {
    Forfeit (*new_game)(Contestant *self, const Position *start, uint64_t seed);
    Reply (*think)(Contestant *self, const Turn *turn, Error *detail);
    MatchClock clock;
};
