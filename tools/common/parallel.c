#include "common/parallel.h"

#include "base/platform.h"

typedef struct {
    void (*work)(void *context, int index);
    void *context;
    int index;
} Job;

static void run_job(void *argument) {
    const Job *job = argument;
    job->work(job->context, job->index);
}

void run_parallel(int count, void (*work)(void *context, int index), void *context) {
    if (count < 1) {
        return;
    }
    Job last = {work, context, count - 1};
    Thread *thread = count > 1 ? thread_start(run_job, &last) : NULL;
    run_parallel(count - 1, work, context);
    if (thread != NULL) {
        thread_join(thread);
    } else {
        run_job(&last);
    }
}
