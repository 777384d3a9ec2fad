// The time manager: how long to think.
#pragma once

#include "eval/score.h"
#include "rules/position.h"
#include "search/request.h"

#define NO_DEADLINE (INT64_MAX / 4)

// All count from when the clock starts.
typedef struct {
    Micros optimum; // the aim for a position of ordinary difficulty
    Micros maximum; // the hard limit, which cuts an iteration short
    Micros limit;   // what the clock can bear, if a slow database leaves no choice
} TimeBudget;

TimeBudget time_budget(const Limits *limits, const Position *position);

// What the last iteration says about how hard the choice is.
typedef struct {
    int stable_iterations; // with the same best move
    int best_move_percent; // of all nodes: few means that rivals were hard to refute
    Score score_drop;
    Score score; // without the style
} Stability;

// The time after which no iteration should start.
Micros soft_time_limit(TimeBudget budget, Stability stability);
