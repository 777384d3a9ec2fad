// The result of a game, as PDN writes it and as people type it.
#pragma once

#include "rules/position.h"

typedef enum {
    RESULT_UNKNOWN,
    RESULT_WHITE_WINS,
    RESULT_DRAW,
    RESULT_BLACK_WINS,
    RESULT_BOTH_LOSE,
} GameResult;

static inline GameResult result_won_by(Side side) {
    return side == WHITE ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
}

// "1-0", "1/2-1/2", "0-1", "0-0" or "*".
const char *result_text(GameResult result);

// Reads a result in any usual form. Returns its end, or NULL if none starts here.
const char *scan_result(const char *start, GameResult *result);
