// The search under each game's rules, held to tables that it is not shown.
#include "search/searching.h"

#include "base/numbers.h"

static Position short_ending(Random *random, Variant variant, Ending *ending) {
    for (;;) {
        const int whites = 1 + random_below(random, 3);
        const Position position =
            under_rules(variant, random_position(random, whites, BUILTIN_PIECES - whites, 20));
        *ending = builtin_probe(embedded_table(variant), &position);
        if (ending->outcome != OUTCOME_DRAW && ending->plies > 0 && ending->plies <= 6) {
            return position;
        }
    }
}

TEST(short_wins_and_losses_are_found_without_tables) {
    Engine *engine = small_engine();
    set_option(engine, "Endings", "false");
    Random random = random_seeded(1);
    int exact[VARIANT_COUNT] = {0};
    for (int i = 0; i < 100 * VARIANT_COUNT; i++) {
        Ending ending;
        const Position position = short_ending(&random, (Variant)(i / 100), &ending);
        const Game game = game_from(&position);
        const Score score = best_line(engine, &game, PURPOSE_ANALYSIS, 20).score;
        assert_int_equal(score > 0, ending.outcome == OUTCOME_WIN);
        exact[position.variant] += score_magnitude(score) == SCORE_WIN - ending.plies;
    }
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        assert_in_range(exact[variant], 95, 100); // the search is selective
    }
    engine_destroy(engine);
}

// The same hash keys stand for other results when the rules change.
TEST(one_position_is_won_in_one_game_and_lost_in_another) {
    Engine *engine = small_engine();
    set_option(engine, "Endings", "false");
    for (int i = 0; i < 4; i++) {
        const Game game = game_in(i % 2 == 0 ? RUSSIAN : GIVEAWAY, "W:Wa1,c1,e1,g1,d4:Be5");
        assert_int_equal(best_line(engine, &game, PURPOSE_ANALYSIS, 6).score,
                         i % 2 == 0 ? SCORE_WIN - 1 : 1 - SCORE_WIN);
    }
    engine_destroy(engine);
}

static Side winner_between(Engine *players[2], Variant variant, Random *random) {
    Game game = game_start(variant);
    for (int ply = 0; game_verdict(&game) == VERDICT_IN_PLAY; ply++) {
        Engine *player = players[game.position.turn];
        game_play(&game, player == NULL || ply < 1
                             ? random_move(random, &game.position)
                             : best_line(player, &game, PURPOSE_PLAY, 12).moves[0]);
    }
    assert_int_equal(game_verdict(&game), VERDICT_NO_MOVE);
    return winner_at_end(&game.position);
}

TEST(in_each_game_a_middle_level_beats_chance_and_full_strength_beats_level_one) {
    Engine *engine = small_engine();
    Engine *weakest = small_engine();
    set_integer(weakest, "Level", 1);
    Random random = random_seeded(2);
    for (int i = 0; i < 4 * VARIANT_COUNT; i++) {
        const Side side = (Side)(i % 2);
        const bool meets_chance = i % 4 < 2;
        set_integer(engine, "Level", meets_chance ? 7 : 0);
        Engine *players[2];
        players[side] = engine;
        players[opponent_of(side)] = meets_chance ? NULL : weakest;
        assert_int_equal(winner_between(players, (Variant)(i / 4), &random), side);
    }
    engine_destroy(engine);
    engine_destroy(weakest);
}

TEST(four_short_kings_drive_three_out_of_their_corner) {
    Engine *engine = small_engine();
    set_option(engine, "Variant", "english");
    const Position start = position_in(ENGLISH, "W:WK4,K12,K29,K30:BK1,K5,K6");
    Game game = game_from(&start);
    while (game_verdict(&game) == VERDICT_IN_PLAY &&
           piece_count(&game.position) > BUILTIN_FILE_PIECES) {
        game_play(&game, best_line(engine, &game, PURPOSE_PLAY, 14).moves[0]);
    }
    assert_int_equal(engine_probe(engine, &game.position),
                     game.position.turn == WHITE ? OUTCOME_WIN : OUTCOME_LOSS);
    engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_wins_and_losses_are_found_without_tables),
        cmocka_unit_test(four_short_kings_drive_three_out_of_their_corner),
        cmocka_unit_test(one_position_is_won_in_one_game_and_lost_in_another),
        cmocka_unit_test(
            in_each_game_a_middle_level_beats_chance_and_full_strength_beats_level_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
