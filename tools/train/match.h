// Quick, repeatable games between two players in this process.
#pragma once

#include "common/openings.h"
#include "train/player.h"

enum { MAX_MATCH_PLIES = 240 };

typedef struct {
    int half_points;               // for the side that moved first
    int plies;                     // that were searched
    Score scores[MAX_MATCH_PLIES]; // each for its mover
} PlayedGame;

// Ends early when the built-in table knows the result, or both players agree on it.
PlayedGame play_game(Player *mover, Player *other, const Position *start, uint32_t seed);

// Plays with both colours. Returns the first player's half points in each game.
typedef struct {
    int half_points[2];
} Pair;

Pair play_pair(Player *first, Player *second, const Position *start, uint32_t seed);

// What every command that plays games sets up.
typedef struct {
    int64_t threads;
    int64_t seed;
    Openings openings;
    Player *players[2]; // for each thread
} Match;

// `match_close` is safe after a failure too.
bool match_open(Match *match, const char *openings, const Settings *first, const Settings *second,
                Error *error);
void match_close(Match *match);

static inline const Position *match_opening(const Match *match, int64_t job) {
    return &match->openings.positions[job % match->openings.count];
}
