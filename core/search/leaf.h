// The scores at which lines end: by the rules, by a database, or by judgement.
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

enum { NOT_JUDGED = -SCORE_INFINITE };

static inline Score evaluation_of(Worker *worker, const Frame *frame) {
    return evaluate(&worker->evaluator, &frame->position);
}

// The network's evaluation of a calm position, in the search's style.
Score judge(const Worker *worker, Frame *frame, Score evaluation);

// Whether a choice made here adds to the line's pressure.
static inline bool is_pressed(const Worker *worker, const Frame *frame) {
    return is_ambitious(&worker->style) && !is_complete(frame[-1].pressure);
}

// Counts that choice. Where the position is not calm, and so NOT_JUDGED, the last calm one stands.
void add_pressure(const Worker *worker, Frame *frame, Score evaluation);

static inline Score pressure_so_far(const Frame *frame) {
    return for_mover(frame, pressure_points(frame->pressure));
}
