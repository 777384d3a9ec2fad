#include "tablegen/crew.h"

#include <stdatomic.h>

#include "base/numbers.h"
#include "common/parallel.h"

typedef struct {
    Crew *crew;
    uint32_t count;
    int64_t worth;
    Task task;
    void *context;
    _Atomic uint32_t next;
    atomic_bool has_failed;
} Job;

static void work(void *context, int thread) {
    Job *job = context;
    const Crew *crew = job->crew;
    for (uint32_t number = job->next++; number < job->count && !job->has_failed;
         number = job->next++) {
        if (thread == 0 && crew->progress != NULL) {
            progress_show(crew->progress, crew->done + job->worth * number / job->count,
                          crew->detail);
        }
        if (!job->task(job->context, number)) {
            job->has_failed = true;
        }
    }
}

bool crew_run(Crew *crew, uint32_t count, int64_t worth, Task task, void *context) {
    Job job = {.crew = crew, .count = count, .worth = worth, .task = task, .context = context};
    run_parallel((int)clamp_int64(count, 1, crew->threads), work, &job);
    crew->done += worth;
    return !job.has_failed;
}
