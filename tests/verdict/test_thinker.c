// What becomes of the helpers' work. The task is made by hand, to have a helper on any machine.
#include "search/searching.h"

#include <time.h>

#include "verdict/thinker.h"

// The main thread stands still at its first look at the limits, until its helper has worked.
static bool stops_after_a_pause(void *polls) {
    if ((*(int *)polls)++ == 0) {
        return false; // before the helper starts
    }
    for (const clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 20;) {
        sleep_millis(10);
    }
    return true;
}

static Answer answer_after_a_pause(void) {
    Engine *engine = small_engine();
    const Loan loan = engine_borrow(engine, RUSSIAN, NULL);
    int polls = 0;
    Task task = {
        .game = game_start(RUSSIAN),
        .request = {PURPOSE_ANALYSIS, .line_count = 1,
                    .listener = {.wants_stop = stops_after_a_pause, .context = &polls}},
        .threads = 2,
        .tuning = tuning_default(RUSSIAN),
        .tt = loan.tt,
        .network = loan.network,
        .started = clock_micros(),
    };
    tt_begin(&task.tt, 0, 0);
    Thinker *thinker = thinker_create();
    const Answer answer = thinker_search(thinker, &task);
    assert_legal_line(&answer.position, &answer.best);
    thinker_destroy(thinker);
    resources_return(&loan, NULL);
    engine_destroy(engine);
    return answer;
}

TEST(a_helpers_deeper_line_is_taken_when_the_search_is_cut_short) {
    const Answer answer = answer_after_a_pause();
    assert_true(answer.depth >= 7 && answer.best.length >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_helpers_deeper_line_is_taken_when_the_search_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
