// The helper threads. All search the main thread's tree and share its transposition table (Lazy
// SMP), and abdada.h keeps them on different moves.
#pragma once

#include "search/worker.h"

// Those of one search at a time. Start with all zeros.
typedef struct {
    Worker *workers[MAX_THREADS - 1]; // each is made when it is first needed
    Thread *threads[MAX_THREADS - 1];
    int count; // that are running
    Abdada abdada;
} Helpers;

void helpers_free(Helpers *helpers);
void helpers_forget(Helpers *helpers);

// They go on from where the main thread's worker is. Those that the system refuses, or that the
// clock leaves no time to start, are done without.
void helpers_start(Helpers *helpers, Worker *main_worker);

// Waits for them. Returns the one that has completed the most iterations within the limit of depth,
// if that is more than the main thread's worker has; or NULL.
const Worker *helpers_stop(Helpers *helpers, Worker *main_worker);
