#include "common/jobs.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "common/command.h"

typedef struct {
    void (*work)(void *context, int index);
    void *context;
    int index;
} Call;

static void make_call(void *argument) {
    const Call *call = argument;
    call->work(call->context, call->index);
}

void run_parallel(int count, void (*work)(void *context, int index), void *context) {
    if (count < 1) {
        return;
    }
    Call last = {work, context, count - 1};
    Thread *thread = count > 1 ? thread_start(make_call, &last) : NULL;
    run_parallel(count - 1, work, context);
    if (thread != NULL) {
        thread_join(thread);
    } else {
        make_call(&last);
    }
}

typedef struct {
    JobQueue *queue;
    Jobs jobs;
    int64_t worth;
    _Atomic int64_t next;
    atomic_bool is_called_off;
    Mutex *mutex; // for `finish`, and for the count below
    int64_t finished;
} Run;

static int64_t progress_after(const Run *run, int64_t jobs) {
    return run->queue->done + run->worth * jobs / run->jobs.count;
}

static void show_progress(const Run *run, int64_t jobs) {
    if (run->queue->progress.label != NULL) {
        progress_show(&run->queue->progress, progress_after(run, jobs), run->queue->detail);
    }
}

static void finish_job(Run *run, int thread, int64_t job) {
    mutex_lock(run->mutex);
    Text detail = text_in(run->queue->detail, sizeof run->queue->detail);
    if (!run->jobs.finish(run->jobs.context, thread, job, &detail)) {
        run->is_called_off = true;
    }
    show_progress(run, ++run->finished);
    mutex_unlock(run->mutex);
}

// Jobs with no `finish` take no lock, since they may be very many and very small.
static void take_jobs(void *context, int thread) {
    Run *run = context;
    for (int64_t job; !run->is_called_off && (job = run->next++) < run->jobs.count;) {
        if (!run->jobs.run(run->jobs.context, thread, job)) {
            run->is_called_off = true;
        } else if (run->jobs.finish != NULL) {
            finish_job(run, thread, job);
        } else if (thread == 0) {
            show_progress(run, job + 1);
        }
    }
}

bool queue_run(JobQueue *queue, Jobs jobs, int64_t worth) {
    Run run = {.queue = queue, .jobs = jobs, .worth = worth};
    if (jobs.finish != NULL && (run.mutex = mutex_create()) == NULL) {
        exit(complain("there is not enough memory"));
    }
    run_parallel((int)clamp_int64(jobs.count, 1, queue->threads), take_jobs, &run);
    mutex_destroy(run.mutex);
    queue->done = run.is_called_off ? progress_after(&run, run.finished) : queue->done + worth;
    return !run.is_called_off;
}

bool run_jobs(const char *label, int threads, Jobs jobs) {
    JobQueue queue = {.threads = threads, .progress = progress_start(label, jobs.count)};
    const bool is_done = queue_run(&queue, jobs, jobs.count);
    progress_finish(&queue.progress, queue.done, queue.detail);
    return is_done;
}
