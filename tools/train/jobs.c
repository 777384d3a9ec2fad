#include "train/jobs.h"

#include "common/parallel.h"
#include "common/progress.h"
#include "train/memory.h"

typedef struct {
    const Jobs *jobs;
    Mutex *lock;
    int64_t started;
    int64_t finished;
    bool gave_up;
    Progress progress;
    char detail[128];
} Queue;

static void work(void *context, int thread) {
    Queue *queue = context;
    const Jobs *jobs = queue->jobs;
    mutex_lock(queue->lock);
    while (queue->started < jobs->count && !queue->gave_up) {
        const int64_t job = queue->started++;
        mutex_unlock(queue->lock);
        jobs->run(jobs->context, thread, job);
        mutex_lock(queue->lock);
        Text detail = text_in(queue->detail, sizeof queue->detail);
        if (jobs->finish != NULL && !jobs->finish(jobs->context, thread, job, &detail)) {
            queue->gave_up = true;
        }
        progress_show(&queue->progress, ++queue->finished, queue->detail);
    }
    mutex_unlock(queue->lock);
}

bool run_jobs(const Jobs *jobs) {
    Queue queue = {jobs, required(mutex_create()),
                   .progress = progress_start(jobs->label, jobs->count)};
    run_parallel(jobs->threads, work, &queue);
    progress_finish(&queue.progress, queue.finished, queue.detail);
    mutex_destroy(queue.lock);
    return !queue.gave_up;
}
