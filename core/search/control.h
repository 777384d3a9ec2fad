// When a search ends, and what it tells its listener meanwhile.
#pragma once

#include "search/timer.h"
#include "search/worker.h"

struct Control {
    // Shared by all workers.
    _Atomic bool is_over;
    _Atomic uint32_t helper_batches; // of nodes; 64-bit counters are not atomic everywhere
    _Atomic uint32_t helper_table_hits;

    // The leader's own.
    Allowance allowance;
    Micros clock_started;
    bool is_pondering;
    bool was_stopped;
    uint64_t table_hits;
    Micros last_report;
    bool has_news;
    int lines_depth;
    int current_index;
};

void control_start(Control *control, const Task *task);

// NO_DEADLINE while the search waits to be stopped, or ponders.
Micros deadline_after(const Task *task, Micros allowed);

// Both fit an Interruption. The first is for the thread that runs the task.
bool is_told_to_stop(void *task);
bool has_to_stop(void *worker);

// These are for the leader alone.

uint64_t total_nodes(const Worker *leader);

// Whether the limits apply: the search is neither endless nor pondering.
bool limits_apply(const Worker *leader);

// Whether enough of the allowance is spent for a choice this difficult.
bool has_thought_enough(const Worker *leader, Difficulty difficulty);

// Starting a thread takes time, which a short move does not have for many.
bool has_time_for_helper(Worker *leader);

// Notes that the lines have changed. They are reported when the listener has had a rest.
void announce_lines(Worker *leader, int depth);

// Holds back the answer of a search that must not return unasked.
void wait_for_release(Worker *leader);

void report_last(Worker *leader);
