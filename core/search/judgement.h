// What a position is worth to this search: the network's opinion, bent by the style of play.
#pragma once

#include "search/worker.h"

enum { NOT_JUDGED = -SCORE_INFINITE };

static inline Score evaluation_of(Worker *worker, const Frame *frame) {
    return evaluate(&worker->evaluator, &frame->position);
}

// The network's evaluation of a calm position, in the search's style.
Score judge(const Worker *worker, Frame *frame, Score evaluation);

// A draw is still worth the pressure on the way to it.
Score judge_repetition(Frame *frame);
Score judge_table_draw(const Worker *worker, Frame *frame);

// Whether a choice made here adds to the line's pressure.
static inline bool is_pressed(const Worker *worker, const Frame *frame) {
    return is_ambitious(&worker->style) && !is_complete(frame[-1].pressure);
}

// Counts that choice. A position that is NOT_JUDGED adds the same as the choice before it.
void add_pressure(const Worker *worker, Frame *frame, Score evaluation);

static inline Score pressure_so_far(const Frame *frame) {
    return for_mover(frame, pressure_points(frame->pressure));
}
