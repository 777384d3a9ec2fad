// A result told in Russian or English, such as "Белые сдались" or "Draw agreed".
#pragma once

#include "pdn/result.h"

typedef struct {
    GameResult result; // unknown unless the words leave no doubt
    bool is_formula;   // its first sentence says how the game ended
    bool concedes;     // it says that someone resigned
} Phrase;

Phrase read_phrase(const char *start, const char *end);

// The value of a Result tag: a score, a sign or words.
GameResult read_result_tag(const char *value);
