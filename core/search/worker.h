// One thread's share of a search: its stack of positions, and what it has learned.
#pragma once

#include "search/claims.h"
#include "search/ordering.h"
#include "search/pressure.h"
#include "search/root_moves.h"
#include "search/task.h"

enum { MAX_PLY = 128 };

// One ply of the line being searched. Frames live here and not on the host's small stack.
typedef struct {
    _Alignas(64) Position position;
    DrawCounters counters;
    bool is_past_limit; // a counting rule has drawn the game on the way here
    MoveSlot last_move;
    Pressure pressure;
    int ply;
    Score preference; // the style's part of the score that ends the line
    int line_length;
    Move line[MAX_LINE_PLIES];
    MovePicker picker;
} Frame;

typedef struct Control Control;

typedef struct {
    Evaluator evaluator;
    const Task *task;
    Control *control;
    bool is_leader; // runs on the calling thread, keeps the time and reports
    bool is_stopped;
    Tuning tuning;
    Style style;
    HashTable table;
    Claims *claims; // NULL for a thread that searches alone
    Prober prober;
    RootEnding root_ending;

    int nodes_until_poll;
    int nodes_in_batch;
    uint64_t polled_nodes;
    uint32_t table_hits; // since the last poll
    int depth;           // of the iteration under way
    int selective_depth;

    RootMoves root;
    Histories histories;
    Frame frames[MAX_PLY + 1];
} Worker;

static inline uint64_t worker_nodes(const Worker *worker) {
    return worker->polled_nodes + (uint64_t)(worker->nodes_in_batch - worker->nodes_until_poll);
}

// Sets `is_stopped` if the search is over, and starts the next batch of nodes. In control.c.
void worker_poll(Worker *worker);

// Plays a move into the next frame. Each call is one node.
static inline Frame *descend(Worker *worker, Frame *frame, Move move) {
    Frame *next = frame + 1;
    next->position = frame->position;
    position_play(&next->position, move);
    // Every counting rule needs a king, and the first crowning starts the counts afresh.
    next->counters = frame->position.pieces.kings == 0
                         ? (DrawCounters){0}
                         : counters_after(frame->counters, &frame->position, move);
    next->is_past_limit = frame->is_past_limit;
    next->pressure = frame->pressure;
    next->last_move = slot_of(&frame->position, move);
    if (--worker->nodes_until_poll <= 0) {
        worker_poll(worker);
    }
    return next;
}

// Turns a score for the root's side into one for the frame's side to move, or back.
static inline Score for_mover(const Frame *frame, Score score) {
    return frame->ply % 2 == 0 ? score : -score;
}

// Tells the move ordering which two moves led here.
static inline void recall_last_moves(Frame *frame) {
    frame->picker.previous[0] = frame->last_move;
    frame->picker.previous[1] = frame[-1].last_move;
}

// The frame's best line is now this move, followed by the next frame's.
static inline void extend_line(Frame *frame, Move move) {
    const Frame *next = frame + 1;
    frame->preference = -next->preference;
    frame->line[0] = move;
    frame->line_length = next->line_length + (next->line_length < MAX_LINE_PLIES);
    for (int i = 1; i < frame->line_length; i++) {
        frame->line[i] = next->line[i - 1];
    }
}
