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

// Turns a result into a score that has this side's points first, or back.
static inline GameResult with_first(Side side, GameResult result) {
    const bool is_won = result == RESULT_WHITE_WINS || result == RESULT_BLACK_WINS;
    return side == WHITE || !is_won ? result
                                    : result_won_by(result == RESULT_WHITE_WINS ? BLACK : WHITE);
}

// "1-0", "1/2-1/2", "0-1", "0-0" or "*". The points of the side that begins this game come first.
const char *result_text(Variant variant, GameResult result);

// Reads a result in any usual form. Returns its end, or NULL if none starts here.
const char *scan_result(const char *start, GameResult *result);

// As a record has it: a score, a sign, or words such as "Белые сдались" or "Draw agreed".
typedef struct {
    GameResult result;   // unknown unless it leaves no doubt
    bool is_score;       // it names no colour, and is taken as White's points first, maybe wrongly
    bool tells_ending;   // its first sentence says how the game ended
    bool is_resignation; // it says that someone resigned
} StatedResult;

// For a record in which this side's points come first.
static inline GameResult by_colour(StatedResult stated, Side first) {
    return stated.is_score ? with_first(first, stated.result) : stated.result;
}

// In Russian, English or Portuguese.
StatedResult read_result_phrase(const char *start, const char *end);
StatedResult read_result_tag(const char *value);
