// How fast a win can be forced, whatever the draw counters say; see docs/developers/tables.md.
//
// The quickest way to a conversion may need so many moves of kings that it is too late once their
// counter runs. So a position has a list of paces, each slower than the last and with more grace.
#pragma once

#include "base/numbers.h"
#include "rules/draw.h"

// From `full_grace` down to LEAST_GRACE, it is how many plies of kings may have gone before,
// plus 2.
enum {
    NO_GRACE = 0, // not won in so few plies
    LATE = 1,     // won, but a draw rule comes first: now, or after a conversion
    LEAST_GRACE = 2,
    MOST_GRACE = LEAST_GRACE + THIRTY_MOVES, // in any game
};

static inline uint8_t full_grace(Variant variant) {
    return (uint8_t)(LEAST_GRACE + king_plies_limit(variant) - 1);
}

// The game is over, or the conversion has been made.
static inline uint8_t ended_grace(Variant variant) { return (uint8_t)(full_grace(variant) + 1); }

typedef struct {
    uint8_t plies; // to a conversion, or to the end of the game
    uint8_t grace;
} Pace;

typedef struct {
    int count;
    Pace paces[MOST_GRACE];
} Paces;

static inline bool is_in_time(Pace pace, DrawCounters counters, const Position *position) {
    return pace.grace == ended_grace(position->variant) ||
           (LEAST_GRACE + counters.king_plies <= pace.grace &&
            material_rules_allow(counters, position, pace.plies));
}
