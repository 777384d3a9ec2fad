#include "search/threads.h"

#include "base/numbers.h"
#include "search/control.h"
#include "search/deepening.h"

void helpers_free(Helpers *helpers) {
    for (int i = 0; i < COUNT_OF(helpers->workers); i++) {
        worker_destroy(helpers->workers[i]);
    }
}

void helpers_forget(Helpers *helpers) {
    for (int i = 0; i < COUNT_OF(helpers->workers); i++) {
        worker_forget(helpers->workers[i]);
    }
}

static void run_helper(void *context) {
    Worker *helper = context;
    while (helper->depth < MAX_DEPTH && deepen(helper)) {
    }
}

static bool start_helper(Helpers *helpers, const Worker *main_worker) {
    Worker **place = &helpers->workers[helpers->count];
    Worker *helper = *place = *place != NULL ? *place : worker_create();
    if (helper == NULL) {
        return false;
    }
    worker_start(helper, main_worker->task, main_worker->control, false);
    helper->tt = main_worker->tt;
    helper->abdada = main_worker->abdada;
    helper->root = main_worker->root;
    helper->depth = helper->completed_depth = main_worker->depth;
    helper->line_count = main_worker->line_count;
    helper->prober.max_pieces = min_int(helper->prober.max_pieces, main_worker->prober.max_pieces);
    helpers->threads[helpers->count] = thread_start(run_helper, helper);
    return helpers->threads[helpers->count] != NULL;
}

// Starting a thread takes time, which a short move does not have for many.
static Micros deadline_to_start(const Worker *main_worker) {
    enum { SHARE = 4 }; // of the time that is left
    const TimeBudget *budget = &main_worker->control->budget;
    const Micros spent = clock_micros() - main_worker->task->started;
    return deadline_after(main_worker->task,
                          spent + (min_int64(budget->optimum, budget->maximum) - spent) / SHARE);
}

void helpers_start(Helpers *helpers, Worker *main_worker) {
    const int wanted = main_worker->task->threads - 1;
    main_worker->abdada = wanted > 0 ? &helpers->abdada : NULL;
    const Micros deadline = deadline_to_start(main_worker);
    while (helpers->count < wanted && !is_asked_to_stop(main_worker) && clock_micros() < deadline &&
           start_helper(helpers, main_worker)) {
        helpers->count++;
    }
}

const Worker *helpers_stop(Helpers *helpers, Worker *main_worker) {
    const int limit = main_worker->task->request.limits.depth;
    const Worker *deepest = main_worker;
    main_worker->control->is_over = true;
    for (int i = 0; i < helpers->count; i++) {
        thread_join(helpers->threads[i]);
        const int depth = helpers->workers[i]->completed_depth;
        if (depth > deepest->completed_depth && (limit <= 0 || depth <= limit)) {
            deepest = helpers->workers[i];
        }
    }
    helpers->count = 0;
    main_worker->control->is_over = main_worker->progress == PROGRESS_OVER;
    return deepest != main_worker ? deepest : NULL;
}
