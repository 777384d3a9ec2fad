// Quick, repeatable games between two players in this process.
#pragma once

#include "common/openings.h"
#include "train/player.h"

enum { MAX_BOUT_PLIES = 240 };

typedef struct {
    int half_points;              // for the side that moved first
    int plies;                    // that were searched
    Score scores[MAX_BOUT_PLIES]; // each for its mover
} Bout;

// Ends early when the embedded table knows the result, or both players agree on it.
Bout play_bout(Player *mover, Player *other, const Position *start, uint32_t seed);

// Plays with both colours. Returns the first player's half points in each game.
typedef struct {
    int half_points[2];
} Pair;

Pair play_pair(Player *first, Player *second, const Position *start, uint32_t seed);

// What every command that plays bouts sets up.
typedef struct {
    int64_t threads;
    int64_t seed;
    Openings openings;
    Player *players[2]; // for each thread
} Ring;

// `ring_close` is safe after a failure too.
bool ring_open(Ring *ring, const char *openings, const Settings *first, const Settings *second,
               Error *error);
void ring_close(Ring *ring);

static inline const Position *ring_opening(const Ring *ring, int64_t job) {
    return &ring->openings.positions[job % ring->openings.count];
}
