// Plays the games that a match still lacks, several at a time, and saves each as it ends.
#pragma once

#include "arena/arbiter.h"
#include "arena/match/results.h"
#include "arena/match/shard.h"
#include "common/openings.h"
#include "notation/square_text.h"

typedef struct {
    Entrant entrants[2]; // by seat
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
