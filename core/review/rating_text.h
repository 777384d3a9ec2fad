// A rating in words.
#pragma once

#include "base/language.h"
#include "base/text.h"
#include "review/rating.h"

enum { RATING_TEXT_SIZE = 1024 }; // holds any of the texts below

extern const char *const GRADE_KEYS[GRADE_COUNT]; // for programs

// "wins", "holds", "risky" or "loses".
const char *grade_name(Grade grade, Language language);

// Such as "2 of 6 replies hold." or "After the forced moves, 1 of 5 replies holds. 3 only moves in
// a row." Nothing for a move that wins or loses.
void text_add_defence(Text *text, const RatedMove *move, Language language);

// Such as "The natural e3-d4 loses: c5:e3 d2:f4 c3-b2." Nothing if there is no such move.
// `position` is the one before the rated move.
void text_add_trap(Text *text, const Position *position, const RatedMove *move, Language language);

// How many plies of the trap show its point: a few after the error, and never half of an exchange.
int trap_plies(const Position *position, const RatedMove *move);
