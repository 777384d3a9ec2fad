// A line's score or verdict in words, for the side to move.
#pragma once

#include "base/language.h"
#include "verdict/line.h"

typedef struct {
    char text[384];
} ScoreText;

// "win", "draw" or "loss", and "" for an estimate.
const char *exact_name(Exact exact);

// "in_time", "late" or "unknown".
const char *timing_name(Timing timing);

// "+0.25" in men, "win in 7" in moves, "won" if the length is unknown, "won in theory" if a
// draw rule may come first, or "draw", which a late win is too.
ScoreText score_in(Language language, const Line *line);

// The same, with the moves to a conversion if only they are known, and what the draw rules do to
// it.
ScoreText verdict_in(Language language, const Line *line);

// Hosts and scripts read English.
static inline ScoreText score_text(const Line *line) { return score_in(LANGUAGE_ENGLISH, line); }

static inline ScoreText verdict_words(const Line *line) {
    return verdict_in(LANGUAGE_ENGLISH, line);
}
