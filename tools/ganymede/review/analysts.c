#include "ganymede/review/analysts.h"

#include "common/console.h"
#include "ganymede/arguments.h"

bool analysts_start(Analysts *analysts, int count, const FlagValues *settings, Error *error) {
    while (analysts->queue.threads < count) {
        Engine *engine = engine_from_flags(settings, error);
        if (engine == NULL) {
            return false;
        }
        // Each engine would give the same warnings.
        const Listener listener = {.on_notice =
                                       analysts->queue.threads == 0 ? print_engine_notice : NULL};
        analysts->engines[analysts->queue.threads++] = engine;
        if (!engine_set_number(engine, "Threads", 1, error)) {
            return false;
        }
        engine_prepare(engine, &listener);
    }
    return true;
}

void analysts_stop(Analysts *analysts) {
    for (int i = 0; i < analysts->queue.threads; i++) {
        engine_destroy(analysts->engines[i]);
    }
}

static bool is_interrupted(void *context) {
    (void)context;
    return console_was_interrupted();
}

typedef struct {
    const Analysts *analysts;
    Review *review;
} Pass;

static bool analyse_step(void *context, int thread, int64_t index) {
    const Pass *pass = context;
    Step *step = &pass->review->steps[index];
    if (needs_search(step)) {
        search_step(step, pass->analysts->engines[thread], pass->analysts->first_look,
                    (Listener){.wants_stop = is_interrupted});
    }
    return !console_was_interrupted();
}

bool analysts_review(Analysts *analysts, Review *review) {
    const Jobs steps = {review->count, &(Pass){analysts, review}, analyse_step, NULL};
    int64_t worth = review->count; // of the first pass alone
    for (; queue_run(&analysts->queue, steps, worth); worth = 0) {
        if (!review_judge(review)) {
            return true;
        }
    }
    return false;
}
