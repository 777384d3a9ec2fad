#include "support/testing.h"

#include <stdatomic.h>
#include <string.h>

#include "base/platform.h"
#include "base/version.h"
#include "ganymede.h"

static const GanymedeLimits SHALLOW = {.depth = 4};

TEST(a_new_engine_is_at_the_start) {
    GanymedeEngine *engine = ganymede_create();
    assert_string_equal(ganymede_version(), GANYMEDE_VERSION);
    assert_contains(ganymede_legal_moves(engine), "c3-d4");
    assert_int_equal(strlen(ganymede_legal_moves(engine)), 7 * strlen("c3-d4 ") - 1);
    assert_int_equal(ganymede_result(engine), GANYMEDE_IN_PLAY);

    assert_true(ganymede_play(engine, "cd4"));
    assert_int_equal(ganymede_position(engine)[0], 'B');
    ganymede_new_game(engine);
    assert_int_equal(ganymede_position(engine)[0], 'W');
    ganymede_destroy(engine);
    ganymede_destroy(NULL);
}

TEST(a_failure_is_explained_and_changes_nothing) {
    GanymedeEngine *engine = ganymede_create();
    assert_true(ganymede_set_position(engine, "W:Wd4:Be5"));
    assert_false(ganymede_play(engine, "d4-c5"));
    assert_contains(ganymede_error(engine), "d4:f6");
    assert_false(ganymede_set_option(engine, "Level", "10"));
    assert_contains(ganymede_error(engine), "from 0 to 9");
    assert_false(ganymede_set_position(engine, "W:Wz9:B"));
    assert_false(ganymede_set_position(engine, NULL));
    assert_false(ganymede_play(engine, NULL));
    assert_false(ganymede_set_option(engine, NULL, NULL));
    assert_string_equal(ganymede_position(engine), "W:Wd4:Be5");
    ganymede_destroy(engine);
}

TEST(a_search_answers_and_leaves_the_position) {
    GanymedeEngine *engine = ganymede_create();
    assert_true(ganymede_set_position(engine, "B:Wd4:Be5"));
    const GanymedeAnswer *answer = ganymede_analyse(engine, &SHALLOW);
    assert_string_equal(answer->move, "e5:c3");
    assert_string_equal(answer->line, "e5:c3");
    assert_true(answer->score > 29000);

    assert_true(ganymede_play(engine, answer->move));
    assert_int_equal(ganymede_result(engine), GANYMEDE_BLACK_WON);
    assert_string_equal(ganymede_result_rule(engine), "no legal move");
    assert_string_equal(ganymede_think(engine, NULL)->move, "");
    assert_string_equal(answer->move, "e5:c3");
    ganymede_destroy(engine);
}

TEST(a_draw_names_its_rule) {
    static const char *const SHUFFLE[] = {"c1-b2", "b8-c7", "b2-c1", "c7-b8"};
    GanymedeEngine *engine = ganymede_create();
    assert_true(ganymede_set_position(engine, "W:WKc1,a3,h2:BKb8,a7,h6"));
    for (int ply = 0; ply < 8; ply++) {
        assert_int_equal(ganymede_result(engine), GANYMEDE_IN_PLAY);
        assert_true(ganymede_play(engine, SHUFFLE[ply % 4]));
    }
    assert_int_equal(ganymede_result(engine), GANYMEDE_DRAWN);
    assert_string_equal(ganymede_result_rule(engine), "threefold repetition");
    ganymede_destroy(engine);
}

typedef struct {
    GanymedeEngine *engine;
    atomic_bool has_answered;
} Stopper;

static void keep_stopping(void *argument) {
    Stopper *stopper = argument;
    while (!stopper->has_answered) {
        sleep_millis(5);
        ganymede_stop(stopper->engine);
    }
}

TEST(another_thread_stops_a_search_with_no_limit) {
    Stopper stopper = {.engine = ganymede_create()};
    Thread *thread = thread_start(keep_stopping, &stopper);
    const GanymedeAnswer *answer = ganymede_analyse(stopper.engine, &(GanymedeLimits){0});
    stopper.has_answered = true;
    thread_join(thread);
    assert_true(ganymede_play(stopper.engine, answer->move));
    ganymede_destroy(stopper.engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_engine_is_at_the_start),
        cmocka_unit_test(a_failure_is_explained_and_changes_nothing),
        cmocka_unit_test(a_search_answers_and_leaves_the_position),
        cmocka_unit_test(a_draw_names_its_rule),
        cmocka_unit_test(another_thread_stops_a_search_with_no_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
