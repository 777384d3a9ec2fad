// The names of Russian openings. A name belongs to a position, so any order of moves finds it.
#pragma once

#include "review/words.h"

typedef struct {
    Wording name;
    const char *moves; // the usual way to its position
} Opening;

enum { OPENING_COUNT = 37 };

extern const Opening OPENINGS[OPENING_COUNT];

typedef struct {
    Position positions[OPENING_COUNT];
} OpeningNames;

OpeningNames opening_names(void);

// The opening whose position this is, or NULL.
const Opening *opening_at(const OpeningNames *names, const Position *position);

// The last that the record's main line passes in its first `plies` plies, or NULL.
const Opening *opening_of(const OpeningNames *names, const PdnGame *record, int plies);
