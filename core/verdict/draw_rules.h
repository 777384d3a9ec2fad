// Whether a win that the tablebases hold comes before the draw rules. The distances that
// tell are too slow for the tree search, so they are read only at a root.
#pragma once

#include "verdict/findings.h"

static inline bool is_measured(const Finding *move) { return move->distance.plies > 0; }

// 0 unless it comes in time and is counted.
static inline int conversion_plies(const Finding *move) {
    const Distance distance = move->distance;
    return !distance.is_unsure && distance.timely_plies < UNCOUNTED ? distance.timely_plies : 0;
}

// Of a win or a loss. The winner wants the least: in time, unsure, late by a count, and last a
// repetition, which every host calls a draw. Within each, the quickest end if that is known, or
// else the quickest conversion.
int slowness_of(const Finding *move);

// Finds which wins and losses come in time. Then keeps as many moves as there are lines to show,
// and those that are just as good. The other timely wins are set aside for the search for length,
// and in an analysis the losses too, since the quickest conversion need not be the quickest end.
// Searches beyond the distances go on only until the deadline.
void heed_draw_rules(Findings *findings, const Task *task, Prober *prober, Micros deadline);

// The same findings for one move, however long they take.
void measure_move(Finding *move, const Game *game, Prober *prober);

#define UNTIMED ((Distance){NO_DISTANCE, TOO_LATE, VERDICT_IN_PLAY, true})

// By the counters and the repetitions: of the game, or of the game after the move unless that is
// NULL. The side to move in the game has the outcome. UNTIMED if the distances do not hold it.
Distance measure_distance(Prober *prober, const Game *game, const Move *move, Outcome outcome,
                          Micros deadline, Interruption stop);
