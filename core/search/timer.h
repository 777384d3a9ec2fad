// How long to think.
#pragma once

#include "rules/position.h"
#include "search/request.h"

#define NO_DEADLINE (INT64_MAX / 4)

// All count from when the clock starts.
typedef struct {
    Micros usual; // the aim for a position of ordinary difficulty
    Micros most;  // for any difficulty
    Micros limit; // what the clock can bear, if a slow database leaves no choice
} Allowance;

Allowance allowance_for(const Limits *limits, const Position *position);

// What the last iteration says about how hard the choice is.
typedef struct {
    int stable_iterations; // with the same best move
    int best_move_percent; // of all nodes: few means that rivals were hard to refute
    Score score_drop;
} Difficulty;

// The time after which no iteration should start.
Micros time_to_spend(Allowance allowance, Difficulty difficulty);
