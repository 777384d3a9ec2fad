// A line's score or verdict in words, for the side to move.
#pragma once

#include "verdict/line.h"

typedef struct {
    char text[192];
} ScoreText;

// "win", "draw" or "loss", and "" for an estimate.
const char *exact_name(Exact exact);

// "in_time", "late" or "unknown".
const char *timing_name(Timing timing);

// "+0.25" in men, "win in 7" in moves, "won" if the length is unknown, "won in theory" if a
// draw rule may come first, or "draw", which a late win is too.
ScoreText score_text(const Line *line);

// The same, with the moves to a conversion if only they are known, and what the draw rules do to
// it.
ScoreText verdict_words(const Line *line);
