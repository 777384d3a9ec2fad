// When a search ends, and when a report is due meanwhile.
#pragma once

#include "search/worker.h"

void control_start(Control *control, const Task *task, Reporter reporter);

// NO_DEADLINE while the search waits to be stopped, or ponders.
Micros deadline_after(const Task *task, Micros allowed);

// Comes after each batch of nodes. Sets `is_stopped` at a stop or a hard limit, and reports.
void poll_limits(Worker *worker);

// Whether a stop has come. It fits an Interruption.
bool is_asked_to_stop(void *worker);

// The rest is for the main thread alone.

uint64_t total_nodes(const Worker *worker);
uint64_t total_tablebase_hits(const Worker *worker);

// Whether too little time, or too few nodes, are left for another iteration.
bool is_past_soft_limits(const Worker *worker);

// The main thread may run several workers in turn. Each counts the nodes of the whole search, so
// that its limits and reports need not know of turns.
void pass_turn(Worker *to, const Worker *from);

// Holds back the answer of a search that must not return unasked, then sends the last report.
void control_finish(Worker *worker);
