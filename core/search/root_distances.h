// The draw rules at a root that the tablebases hold; see docs/distances.md.
#pragma once

#include "search/root_moves.h"

static inline bool is_measured(const RootMove *move) { return move->distance.plies > 0; }

// 0 unless it comes in time and is counted.
static inline int conversion_plies(const RootMove *move) {
    const Distance distance = move->distance;
    return !distance.is_unsure && distance.timely_plies < UNCOUNTED ? distance.timely_plies : 0;
}

// Of a win or a loss. The winner wants the least: in time, unsure, late by a count, and last a
// repetition, which every host calls a draw. Within each, the quickest end if that is known, or
// else the quickest conversion.
int slowness_of(const RootMove *move);

// Finds which wins and losses come in time. Then keeps as many moves as there are lines to show,
// and those that are just as good. The other timely wins are set aside for the search for length,
// and in an analysis the losses too, since the quickest conversion need not be the quickest end.
// Searches beyond the distances go on only until the deadline.
void heed_draw_rules(RootMoves *root, const Task *task, Prober *prober, Micros deadline);

// The same findings for one move.
void measure_move(RootMove *move, const Game *game, Prober *prober);
