// After a new game, an engine searches exactly as a fresh one does.
#include "base/numbers.h"
#include "search/searching.h"

enum { CASES = 40, SEARCHES_IN_GAME = 3 };

static void note_fullness(void *context, const Report *report) {
    *(int *)context = report->hash_permille;
}

// From the book's openings to the built-in tables' endings.
static Game random_game(Random *random) {
    for (;;) {
        const Variant variant = (Variant)random_below(random, VARIANT_COUNT);
        const Position ending =
            under_rules(variant, random_position(random, 2 + random_below(random, 3),
                                                 1 + random_below(random, 4), 30));
        Game game = random_below(random, 3) == 0 ? game_from(&ending) : game_start(variant);
        for (int plies = random_below(random, 30); plies > 0 && has_legal_move(&game.position);
             plies--) {
            game_play(&game, random_move(random, &game.position));
        }
        if (game_verdict(&game) == VERDICT_IN_PLAY) {
            return game;
        }
    }
}

static Request random_request(Random *random) {
    const Purpose purpose = random_below(random, 2) == 0 ? PURPOSE_PLAY : PURPOSE_ANALYSIS;
    return (Request){purpose, .limits.nodes = 2000 + (uint64_t)random_below(random, 30000),
                     .line_count = purpose == PURPOSE_PLAY ? 1 : 1 + random_below(random, 3)};
}

static void search_alike(Engine *used, Engine *fresh, const Game *game, Request request) {
    int fullness[2] = {0};
    engine_set_game(used, game);
    engine_set_game(fresh, game);
    request.listener = (Listener){note_fullness, .context = &fullness[0]};
    const Answer got = engine_search(used, &request);
    request.listener.context = &fullness[1];
    const Answer wanted = engine_search(fresh, &request);
    assert_int_equal(got.nodes, wanted.nodes);
    assert_int_equal(got.depth, wanted.depth);
    assert_int_equal(got.best.score, wanted.best.score);
    assert_int_equal(got.best.exact, wanted.best.exact);
    assert_int_equal(got.best.length, wanted.best.length);
    for (int i = 0; i < wanted.best.length; i++) {
        assert_true(move_equal(got.best.moves[i], wanted.best.moves[i]));
    }
    assert_int_equal(fullness[0], fullness[1]);
}

// Each new game begins where the engine has just been searching, so all that it kept would fit.
TEST(a_new_game_leaves_nothing_of_the_earlier_ones) {
    Random random = random_seeded(24);
    Engine *used = small_engine();
    for (int i = 0; i < CASES; i++) {
        Game game = random_game(&random);
        const int level = random_below(&random, 4) == 0 ? 1 + random_below(&random, MAX_LEVEL) : 0;
        Engine *fresh = small_engine();
        set_integer(fresh, "Level", level);
        set_integer(used, "Level", level);
        set_integer(used, "Threads", 1 + i % 2);
        engine_set_game(used, &game);
        const Request earlier = random_request(&random);
        engine_search(used, &earlier);
        set_integer(used, "Threads", 1);

        engine_new_game(used);
        for (int j = 0; j < SEARCHES_IN_GAME && has_legal_move(&game.position); j++) {
            search_alike(used, fresh, &game, random_request(&random));
            game_play(&game, random_move(&random, &game.position));
        }
        engine_destroy(fresh);
    }
    engine_destroy(used);
}

static void note_depth(void *depth, const Report *report) { *(int *)depth = report->depth; }

static bool is_deep(void *depth) { return *(int *)depth >= 12; }

static bool stop_at_once(void *context) {
    (void)context;
    return true;
}

// Under a clock, a search goes on from where the last one of the same position ended.
TEST(a_new_game_resumes_no_search_of_the_last) {
    Engine *used = small_engine();
    Engine *fresh = small_engine();
    set_option(used, "OwnBook", "false");
    set_option(fresh, "OwnBook", "false");
    int depth = 0;
    engine_search(used, &(Request){PURPOSE_PLAY, .listener = {note_depth, .wants_stop = is_deep,
                                                              .context = &depth}});
    engine_new_game(used);
    const Request stopped = {PURPOSE_PLAY, .listener.wants_stop = stop_at_once};
    assert_int_equal(engine_search(used, &stopped).depth, engine_search(fresh, &stopped).depth);
    engine_destroy(used);
    engine_destroy(fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_leaves_nothing_of_the_earlier_ones),
        cmocka_unit_test(a_new_game_resumes_no_search_of_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
