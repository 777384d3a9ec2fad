// Threads that share out the tasks of a long job, and the progress that they show.
#pragma once

#include "common/progress.h"

typedef struct {
    int threads;
    Progress *progress; // or NULL
    const char *detail;
    int64_t done; // as the progress counts it
} Crew;

// A task returns false to call off those that have not started.
typedef bool (*Task)(void *context, uint32_t number);

// Runs tasks 0 to count - 1, which together add `worth` to the progress. False if one fails.
bool crew_run(Crew *crew, uint32_t count, int64_t worth, Task task, void *context);
