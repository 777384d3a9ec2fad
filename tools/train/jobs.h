// Numbered jobs, handed out to threads, with progress shown.
#pragma once

#include "base/text.h"

typedef struct {
    const char *label;
    int64_t count;
    int threads;
    void *context;

    // Jobs run at once. `finish`, which may be NULL, follows each on the same thread, one at a
    // time; it may word the progress, and returns false to give up.
    void (*run)(void *context, int thread, int64_t job);
    bool (*finish)(void *context, int thread, int64_t job, Text *detail);
} Jobs;

// False if one gave up.
bool run_jobs(const Jobs *jobs);
