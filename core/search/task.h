// Everything that one search is given. Nothing in it changes while the search runs.
#pragma once

#include "endgame/endgame.h"
#include "eval/evaluator.h"
#include "play/plan.h"
#include "search/request.h"
#include "search/transposition.h"
#include "search/tuning.h"

// Counts of the times each signal was given. Giving one takes no lock, and cannot reach a later
// search, which starts from the new count.
typedef struct {
    _Atomic uint32_t stops;
    _Atomic uint32_t ponder_hits;
} Signals;

typedef struct {
    Game game;
    Request request;
    Plan plan;
    uint64_t soft_nodes; // no iteration starts after this many; 0 for no such limit
    int threads;
    Tuning tuning;

    TranspositionTable tt;
    const Network *network;
    Instructions instructions;
    const Endings *endings; // NULL to do without

    Micros started;
    const Signals *signals; // may be NULL
    uint32_t stops_before;
    uint32_t ponder_hits_before;
    bool starts_stopped; // the listener asked for a stop during the set-up, and may not ask again
} Task;

// Adopts the plan, with the tighter of its limits and the request's.
static inline void task_follow(Task *task, Plan plan) {
    Limits *limits = &task->request.limits;
    if (plan.max_depth > 0 && (limits->depth <= 0 || limits->depth > plan.max_depth)) {
        limits->depth = plan.max_depth;
    }
    if (plan.max_nodes > 0 && (limits->nodes == 0 || limits->nodes > plan.max_nodes)) {
        limits->nodes = plan.max_nodes;
    }
    if (plan.is_unaided) {
        task->threads = 1;
        task->endings = NULL;
    }
    task->plan = plan;
}

static inline bool task_is_signalled_to_stop(const Task *task) {
    return task->signals != NULL && task->signals->stops != task->stops_before;
}

// This also asks the listener, so it is for the thread that runs the task.
static inline bool task_is_told_to_stop(const Task *task) {
    const Listener *listener = &task->request.listener;
    return task->starts_stopped || task_is_signalled_to_stop(task) ||
           (listener->wants_stop != NULL && listener->wants_stop(listener->context));
}
