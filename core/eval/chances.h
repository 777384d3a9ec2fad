// What a score means in results, calibrated on self-play.
#pragma once

#include "eval/score.h"
#include "rules/variant.h"

// For the side to move, in thousandths that add up to 1000.
typedef struct {
    int win;
    int draw;
    int loss;
} Chances;

Chances chances_of(Variant variant, Score score);

// From 0 for a sure loss to 1000 for a sure win.
static inline int expected_result(Chances chances) { return chances.win + chances.draw / 2; }
