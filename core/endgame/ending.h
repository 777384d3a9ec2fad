// What a database knows of a position: the result with best play, draw rules aside.
#pragma once

#include <stdint.h>

// For the side to move, ordered from worst to best.
typedef enum { OUTCOME_LOSS, OUTCOME_DRAW, OUTCOME_WIN, OUTCOME_UNKNOWN } Outcome;

static inline Outcome outcome_for_opponent(Outcome outcome) {
    return outcome == OUTCOME_UNKNOWN ? outcome : (Outcome)(OUTCOME_WIN - outcome);
}

enum { NO_DISTANCE = -1 };

typedef struct {
    Outcome outcome;
    int32_t plies; // until the loser has no move, or NO_DISTANCE
} Ending;

#define UNKNOWN_ENDING ((Ending){OUTCOME_UNKNOWN, NO_DISTANCE})
