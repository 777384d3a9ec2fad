// How the terminal game and the analysis put things into words.
#pragma once

#include "eval/score.h"
#include "rules/game.h"

static inline const char *side_name(Side side) { return side == WHITE ? "White" : "Black"; }

typedef struct {
    char text[32];
} ScoreText;

// For the side to move: "+0.25" in men, "win in 7" in moves, or "won" by a table without distances.
ScoreText score_text(Score score);
