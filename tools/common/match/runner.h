// Plays the games that a match still lacks, several at a time. The arena and the trainer share it.
#pragma once

#include "common/match/arbiter.h"
#include "common/match/tally.h"
#include "common/openings.h"

// A part of a match, for one of several processes or machines: every `count`th pair, from `index`.
typedef struct {
    int index; // from 0
    int count; // 0 for the whole
} Shard;

bool parse_shard(const char *string, Shard *shard, Error *error); // "1/4" to "4/4"
static inline bool shard_has(Shard shard, int game) {
    return shard.count == 0 || game / 2 % shard.count == shard.index;
}

typedef struct Match Match;
struct Match {
    Terms terms;
    Openings openings; // pair n plays number n, and they repeat if there are too few
    bool is_unpaired;  // each game has an opening of its own
    int games;
    Shard shard;
    int threads;
    const Hypotheses *test; // ends the match once it is decided; may be NULL
    Tally *tally;

    // Gives the pairing, which has its start, the players and their seeds. Threads call it at once.
    bool (*seat)(const Match *match, int thread, int game, Pairing *pairing, Error *error);
    // Called one at a time, once the game is in the tally. It also words the progress.
    bool (*after_game)(const Match *match, int game, const MatchGame *played, Text *standing,
                       Error *error);
    void *context;
};

// Fails when either of those functions does.
bool play_match(const char *label, const Match *match, Error *error);
