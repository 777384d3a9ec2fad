// The scores at which lines end: by the rules or by a database.
#pragma once

#include "search/worker.h"

// The rare part of `is_settled`.
bool settle(Worker *worker, Frame *frame, ProbeEffort effort, Score *score);

// Whether the position needs no search, and if so its score.
static inline bool is_settled(Worker *worker, Frame *frame, ProbeEffort effort, Score *score) {
    frame->line_length = 0;
    frame->preference = 0;
    const bool may_be = piece_count(&frame->position) <= worker->prober.max_pieces ||
                        frame->ply >= MAX_PLY || frame->counters.material_plies >= 4;
    return may_be && settle(worker, frame, effort, score);
}

// For a side that has no move.
Score lost_score(const Frame *frame);
