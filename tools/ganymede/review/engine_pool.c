#include "ganymede/review/engine_pool.h"

#include "common/console.h"
#include "ganymede/arguments.h"

bool pool_start(EnginePool *pool, int count, const FlagValues *settings, Error *error) {
    while (pool->queue.threads < count) {
        Engine *engine = engine_from_flags(settings, error);
        if (engine == NULL) {
            return false;
        }
        // Each engine would give the same warnings.
        const Listener listener = {.on_notice =
                                       pool->queue.threads == 0 ? print_engine_notice : NULL};
        pool->engines[pool->queue.threads++] = engine;
        if (!engine_set_number(engine, "Threads", 1, error)) {
            return false;
        }
        engine_prepare(engine, &listener);
    }
    return true;
}

void pool_stop(EnginePool *pool) {
    for (int i = 0; i < pool->queue.threads; i++) {
        engine_destroy(pool->engines[i]);
    }
}

static bool is_interrupted(void *context) {
    (void)context;
    return console_was_interrupted();
}

typedef struct {
    const EnginePool *pool;
    Review *review;
} Pass;

static bool analyse_step(void *context, int thread, int64_t index) {
    const Pass *pass = context;
    Step *step = &pass->review->steps[index];
    if (needs_search(step)) {
        search_step(step, pass->pool->engines[thread], pass->pool->first_look,
                    (Listener){.wants_stop = is_interrupted});
    }
    return !console_was_interrupted();
}

bool pool_review(EnginePool *pool, Review *review) {
    const Jobs steps = {review->count, &(Pass){pool, review}, analyse_step, NULL};
    int64_t worth = review->count; // of the first pass alone
    for (; queue_run(&pool->queue, steps, worth); worth = 0) {
        if (!review_judge(review)) {
            return true;
        }
    }
    return false;
}
