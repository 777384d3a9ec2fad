// Quick, repeatable games between two players in this process.
#pragma once

#include "train/player.h"

enum { MAX_MATCH_PLIES = 240 };

// It ends early when the built-in table knows the result, or both players agree on it.
typedef struct {
    int half_points;               // for the side that moved first
    int plies;                     // that were searched
    Score scores[MAX_MATCH_PLIES]; // each for its mover
} PlayedGame;

// The games from one opening: the first player moves first, and then, in a pair, the second.
typedef struct {
    int64_t number;
    Player *players[2];
    PlayedGame games[2];
    int half_points[2]; // of the first player, in each
} Round;

typedef struct {
    Settings settings[2];
    int64_t rounds;
    bool plays_pairs;
    bool is_hasty;      // ends games much sooner, and misjudges a few
    bool varies_levels; // a level misjudges other positions in each round
    int64_t seed;
    int64_t threads;

    // Called one at a time. The first may be NULL, and the second also words the progress.
    void (*before_round)(void *context, Player *const players[2]);
    void (*after_round)(void *context, const Round *round, Text *detail);
    void *context;
} Match;

void play_match(const char *label, const Match *match, const char *openings_file);
