// The scores at which lines end: the static evaluation, the draw rules and the tablebases.
#pragma once

#include "search/worker.h"

// The network's evaluation, as this search values it.
Score static_eval(const Worker *worker, Frame *frame, Score network_eval);

// For a side that has no move.
Score no_move_score(const Frame *frame);

// Whether the position needs no search, and if so its score.
bool is_terminal(Worker *worker, Frame *frame, ProbeEffort effort, Score *score);

// False for most nodes, which saves them that call.
static inline bool may_be_terminal(const Worker *worker, const Frame *frame) {
    return piece_count(&frame->position) <= worker->prober.max_pieces || frame->ply >= MAX_PLY ||
           frame->counters.material_plies >= 4;
}
