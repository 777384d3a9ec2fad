// The positions that games start from.
#pragma once

#include "base/error.h"
#include "rules/position.h"

enum { MAX_OPENINGS = 1000000, RANDOM_OPENINGS = 2000 };

typedef struct {
    Position *positions;
    int count;
    int capacity;
} Openings;

// Reads FENs or Kallisto strings, one a line, with "#" comments; or a tab-separated table whose
// header names a column "fen" or "position". Free the openings even if this fails.
bool openings_read(Openings *openings, Variant variant, const char *path, Error *error);

// Up to RANDOM_OPENINGS different positions after a few random plies, with equal material and no
// capture pending for either side.
bool openings_generate(Openings *openings, Variant variant, uint64_t seed, Error *error);

void openings_shuffle(Openings *openings, uint64_t seed);
uint32_t openings_checksum(const Openings *openings);
void openings_free(Openings *openings);
