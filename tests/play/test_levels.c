#include "search/searching.h"

#include "endgame/endgame.h"

// The first player's half points. A NULL player moves at random.
static int play_game(Engine *first, Engine *second, Game game, Random *random) {
    const Side first_side = game.position.turn;
    Verdict verdict = VERDICT_IN_PLAY;
    while ((verdict = referee_verdict(builtin_table(), &game)) == VERDICT_IN_PLAY) {
        Engine *mover = game.position.turn == first_side ? first : second;
        game_play(&game, mover != NULL ? best_line(mover, &game, PURPOSE_PLAY, 0).moves[0]
                                       : random_move(random, &game.position));
    }
    return is_draw(verdict) ? 1 : game.position.turn == first_side ? 0 : 2;
}

static Engine *engine_at(int level) {
    Engine *engine = small_engine();
    set_integer(engine, level == CHILD_LEVEL ? "Child" : "Level", level == CHILD_LEVEL ? 1 : level);
    return engine;
}

static int percent_scored(int level, int other_level, int games) {
    Engine *first = engine_at(level);
    Engine *second = other_level > 0 ? engine_at(other_level) : NULL;
    Random random = random_seeded(10);
    int half_points = 0;
    for (int i = 0; i < games; i++) {
        set_integer(first, "Seed", 1 + i);
        half_points += play_game(first, second, game_start(RUSSIAN), &random);
    }
    engine_destroy(first);
    engine_destroy(second);
    return 50 * half_points / games;
}

TEST(the_weakest_level_beats_random_moves) { assert_true(percent_scored(1, 0, 200) >= 85); }

TEST(the_childs_step_lies_between_random_moves_and_level_1) {
    assert_in_range(percent_scored(CHILD_LEVEL, 0, 200), 55, 85);
    assert_true(percent_scored(CHILD_LEVEL, 1, 100) <= 10);
}

TEST(the_childs_step_overrides_the_level) {
    Options options = options_initial();
    assert_true(options_set(&options, "Level", "7", NULL));
    assert_int_equal(options_level(&options), 7);
    assert_true(options_set(&options, "Child", "on", NULL));
    assert_int_equal(options_level(&options), CHILD_LEVEL);
}

TEST(higher_levels_beat_lower_ones) {
    for (int level = 3; level <= 7; level += 2) {
        assert_true(percent_scored(level, level - 2, 40) >= 70);
    }
}

TEST(the_weakest_level_finishes_a_trivially_won_game) {
    static const char *const WON[] = {"W:WKa1,Kc1,Ke1,Kg1,a3:BKb8", "W:Wa1,c1,e1,g1,d2,f2:Bb8,h8",
                                      "W:WKa1,Kc1,e1:Bb8,f8", "W:Wa1,c1,e1,g1,b2,d2,f2:BKb8"};
    Engine *weakest = engine_at(1);
    Engine *defender = engine_at(3);
    for (int i = 0; i < 12; i++) {
        set_integer(weakest, "Seed", 1 + i);
        assert_int_equal(play_game(weakest, defender, game_from_fen(WON[i % 4]), NULL), 2);
    }
    engine_destroy(weakest);
    engine_destroy(defender);
}

TEST(games_vary_but_a_seed_repeats_them_on_any_clock) {
    Engine *engine = engine_at(6);
    const Game start = game_start(RUSSIAN);
    SquareSet ends = 0;
    for (int seed = 1; seed <= 20; seed++) {
        set_integer(engine, "Seed", seed);
        const Move move = best_line(engine, &start, PURPOSE_PLAY, 0).moves[0];
        ends |= set_of(move.to);

        Engine *twin = engine_at(6);
        set_integer(twin, "Seed", seed);
        const Request long_think = {.limits = {.has_clock = true, .clock.remaining = 36000000}};
        assert_true(move_equal(engine_search(twin, &long_think).best.moves[0], move));
        engine_destroy(twin);
        engine_destroy(engine);
        engine = engine_at(6);
    }
    assert_true(set_count(ends) >= 3);
    engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weakest_level_beats_random_moves),
        cmocka_unit_test(the_childs_step_lies_between_random_moves_and_level_1),
        cmocka_unit_test(the_childs_step_overrides_the_level),
        cmocka_unit_test(higher_levels_beat_lower_ones),
        cmocka_unit_test(the_weakest_level_finishes_a_trivially_won_game),
        cmocka_unit_test(games_vary_but_a_seed_repeats_them_on_any_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
