// How the terminal game and the analysis put a score into words.
#pragma once

#include "eval/score.h"

typedef struct {
    char text[32];
} ScoreText;

// For the side to move: "+0.25" in men, "win in 7" in moves, or "won" by a table without distances.
ScoreText score_text(Score score);
