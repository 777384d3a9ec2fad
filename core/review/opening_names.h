// The names of openings, from each game's openings.inc. A name belongs to a position, so any order
// of moves finds it.
#pragma once

#include "pdn/record.h"

typedef struct {
    const char *name;  // to be translated
    const char *moves; // the usual way to its position
} Opening;

enum { MOST_OPENINGS = 64 };

// Those that a game has come first, and the rest have no name.
extern const Opening OPENINGS[VARIANT_COUNT][MOST_OPENINGS];

typedef struct {
    Position positions[VARIANT_COUNT][MOST_OPENINGS];
} OpeningNames;

OpeningNames opening_names(void);

// The opening whose position this is, or NULL.
const Opening *opening_at(const OpeningNames *names, const Position *position);

// The last that the record's main line passes in its first `plies` plies, or NULL.
const Opening *opening_of(const OpeningNames *names, const PdnGame *record, int plies);
