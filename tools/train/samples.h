// Training positions and their files. docs/developers/training.md has the format.
#pragma once

#include <math.h>
#include <stdio.h>

#include "base/error.h"
#include "eval/score.h"
#include "rules/position.h"

// A position in which the mover has no capture, turned so that White is to move.
typedef struct {
    Placement pieces;
    int16_t score;   // of the search
    uint16_t result; // expected, from what followed: 0 is a loss and UINT16_MAX a win
    Square from;     // the ends of the search's move, which are equal if none is known
    Square to;
    uint16_t padding;
} Sample;

typedef struct {
    Sample *items;
    size_t count;
} Samples;

// The scale of scores: it makes a man worth about 100.
#define POINTS_PER_LOGIT 45.0F

static inline float result_of_score(float score) {
    return 1.0F / (1.0F + expf(-score / POINTS_PER_LOGIT));
}

Placement as_white_to_move(const Position *position);

// The move is all zero if there was no search.
void samples_add(Samples *samples, const Position *position, Move best, Score score, float result);

// Drops each sample whose position is among the known ones. A clash of hashes drops 1 in 64 more.
void samples_drop_known(Samples *samples, const Samples *known);

// A file is any number of batches, so files merge by concatenation.
bool samples_write_batch(FILE *file, Variant variant, uint64_t batch, const Samples *samples);

// Calls `take` for each batch. A batch cut off at the end of the file is left out, and
// `whole_bytes` says where it starts. A batch of another game is refused.
typedef void (*BatchTaker)(void *context, uint64_t batch, const Samples *samples);
bool samples_scan(Variant variant, const char *path, BatchTaker take, void *context,
                  long *whole_bytes, Error *error);

// Appends the samples of every file.
bool samples_load(Samples *samples, Variant variant, const char *const *paths, int path_count,
                  Error *error);
