// Plays the games that a match still lacks, several at a time, and saves each as it ends.
#pragma once

#include "arena/arbiter.h"
#include "arena/match/results.h"
#include "common/openings.h"
#include "notation/square_text.h"

// A part of a match, for one of several processes or machines: every `count`th pair, from `index`.
typedef struct {
    int index; // from 0
    int count;
} Shard;

bool parse_shard(const char *string, Shard *shard, Error *error); // "1/4" to "4/4"
static inline bool shard_has(Shard shard, int game) {
    return game / 2 % shard.count == shard.index;
}

typedef struct {
    PlayerSpec specs[2]; // by seat
    Terms terms;
    Openings openings; // pair n plays number n, and they repeat if there are too few
    uint64_t seed;
    int games;
    Shard shard;
    int jobs;
    const Hypotheses *test; // ends the match once it is decided; may be NULL
    Results *results;
    const char *results_path;
    FILE *results_file; // either may be NULL
    FILE *pdn_file;
    SquareStyle pdn_squares;
} Match;

// Fails if a player cannot start at all, or a file cannot be written.
bool play_match(Match *match, Error *error);
