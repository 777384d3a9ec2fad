#include "ganymede/review/analysts.h"

#include "common/console.h"
#include "common/parallel.h"
#include "ganymede/arguments.h"

bool analysts_start(Analysts *analysts, int count, const FlagValues *settings, Error *error) {
    analysts->mutex = mutex_create();
    if (analysts->mutex == NULL) {
        return FAIL(error, "there is not enough memory");
    }
    while (analysts->count < count) {
        Engine *engine = engine_from_flags(settings, error);
        if (engine == NULL) {
            return false;
        }
        // Each engine would give the same warnings.
        const Listener listener = {.on_notice = analysts->count == 0 ? print_engine_notice : NULL};
        analysts->engines[analysts->count++] = engine;
        if (!engine_set_number(engine, "Threads", 1, error)) {
            return false;
        }
        engine_prepare(engine, &listener);
    }
    return true;
}

void analysts_stop(Analysts *analysts) {
    for (int i = 0; i < analysts->count; i++) {
        engine_destroy(analysts->engines[i]);
    }
    mutex_destroy(analysts->mutex);
}

static bool is_interrupted(void *context) {
    (void)context;
    return console_was_interrupted();
}

// One pass over the steps, shared by the threads.
typedef struct {
    Analysts *analysts;
    Review *review;
    int next;
    bool is_first;
} Round;

static Step *claim_step(Round *round) {
    Analysts *analysts = round->analysts;
    Step *claimed = NULL;
    mutex_lock(analysts->mutex);
    analysts->on_progress(analysts->context, round->is_first ? round->next : round->review->count);
    while (claimed == NULL && round->next < round->review->count && !console_was_interrupted()) {
        Step *step = &round->review->steps[round->next++];
        claimed = needs_search(step) ? step : NULL;
    }
    mutex_unlock(analysts->mutex);
    return claimed;
}

static void work(void *context, int index) {
    Round *round = context;
    for (Step *step; (step = claim_step(round)) != NULL;) {
        search_step(step, round->analysts->engines[index], round->analysts->first_look,
                    (Listener){.wants_stop = is_interrupted});
    }
}

bool analysts_review(Analysts *analysts, Review *review) {
    Round round = {.analysts = analysts, .review = review, .is_first = true};
    do {
        run_parallel(analysts->count, work, &round);
        round.next = 0;
        round.is_first = false;
        if (console_was_interrupted()) {
            return false;
        }
    } while (review_judge(review));
    return true;
}
