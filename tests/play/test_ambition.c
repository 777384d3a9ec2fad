#include "search/searching.h"

#include "base/numbers.h"
#include "eval/evaluator.h"
#include "play/ambition.h"

static Score points_after(int choices, Score on_the_way, Score at_the_end, int weight) {
    Pressure pressure = {0};
    for (int i = 0; i < choices; i++) {
        pressure = pressure_after(pressure, pressure_step(on_the_way, weight));
    }
    return pressure_in_all(pressure, pressure_step(at_the_end, weight));
}

TEST(a_steady_lead_counts_the_same_in_lines_of_any_length) {
    for (int choices = 0; choices <= PRESSURE_CHOICES; choices++) {
        assert_int_equal(points_after(choices, 40, 40, 100), 40);
        assert_int_equal(points_after(choices, -40, -40, 150), -60);
    }
}

TEST(a_lead_that_fades_counts_for_as_long_as_it_lasts) {
    assert_int_equal(points_after(PRESSURE_CHOICES / 4, 40, 0, 100), 10);
    assert_int_equal(points_after(PRESSURE_CHOICES / 2, 40, 0, 100), 20);
}

TEST(the_largest_lead_and_ambition_stay_in_range) {
    enum { WEIGHT = 900 }; // the most that the trainer asks for
    assert_int_equal(points_after(PRESSURE_CHOICES, SCORE_MAX_EVALUATION, 0, WEIGHT),
                     PRESSURE_LIMIT * WEIGHT / 100);
}

static Game random_game(Random *random, int plies) {
    Game game = game_start(RUSSIAN);
    for (int ply = 0; ply < plies && has_legal_move(&game.position); ply++) {
        game_play(&game, random_move(random, &game.position));
    }
    return game;
}

static Position end_of(const Game *game, const Line *line) {
    Position position = game->position;
    for (int i = 0; i < line->length; i++) {
        position_play(&position, line->moves[i]);
    }
    return position;
}

// Only the correction history stays in it. This much ambition would add 50 points for the pieces
// alone.
TEST(play_reports_the_plain_judgement_of_its_line) {
    enum { GAMES = 100 };
    int total_difference = 0;
    Engine *engine = small_engine();
    set_option(engine, "OwnBook", "false");
    set_integer(engine, "Ambition", 400);
    Network *network = network_create(RUSSIAN);
    assert_true(network_parse(network, embedded_assets().of[RUSSIAN].network, "", NULL));
    Evaluator evaluator;
    evaluator_start(&evaluator, network, INSTRUCTIONS_AUTO);
    Random random = random_seeded(11);
    for (int i = 0; i < GAMES; i++) {
        engine_new_game(engine);
        const Game game = random_game(&random, 4 + i % 8);
        const Line line = best_line(engine, &game, PURPOSE_PLAY, 1 + i % 8);
        const Position end = end_of(&game, &line);
        const Score judgement = evaluate(&evaluator, &end);
        const int difference = score_magnitude(line.score - for_mover(line.length, judgement));
        assert_in_range(difference, 0, i % 8 == 0 ? 0 : 10); // one ply has nothing to learn from
        total_difference += difference;
    }
    assert_true(total_difference < GAMES);
    network_destroy(network);
    engine_destroy(engine);
}

// A search may be cut off when a new best move has a bound but no line yet.
TEST(a_search_that_is_cut_off_also_leaves_its_preferences_out) {
    static const char *const A_MAN_UP[] = {
        "W:Wa3,c3,e3,g3,d2,h2,c1,e1:Bb6,d6,h6,c7,e7,g7,d8",
        "W:Wa3,e3,h4,d2,b2,g1:Bb6,d6,h6,e7,h8",
        "W:Wc3,e3,h2,a1,c1:Bb6,f6,h6,d8",
    };
    Engine *engine = small_engine();
    set_integer(engine, "Ambition", 400);
    for (int i = 0; i < COUNT_OF(A_MAN_UP); i++) {
        const Game game = game_from_fen(A_MAN_UP[i]);
        const Score objective = best_line(engine, &game, PURPOSE_ANALYSIS, 10).score;
        for (uint64_t nodes = 200; nodes < 8000; nodes += 97) {
            engine_new_game(engine);
            engine_set_game(engine, &game);
            const Request request = {PURPOSE_PLAY, .limits.nodes = nodes};
            assert_true(engine_search(engine, &request).best.score < objective + 150);
        }
    }
    engine_destroy(engine);
}

TEST(ambition_does_not_blind_the_search_to_a_loss) {
    Game game = game_from_fen("W:Wa3,g3,b2,h2,a1,c1,e1,g1:Bb8,f8,h8,a7,g7,b6,f6,c5");
    play_moves(&game, "b2c3 f6g5 g1f2 g7f6 c3b4 c5d4 b4c5 d4c3 c5d6 h8g7 c1b2");
    for (int ambition = 0; ambition <= 400; ambition += 100) {
        Engine *engine = small_engine();
        set_integer(engine, "Ambition", ambition);
        engine_set_game(engine, &game);
        const Answer answer =
            engine_search(engine, &(Request){PURPOSE_PLAY, .limits.nodes = 200000});
        assert_true(answer.best.score < -50);
        engine_destroy(engine);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_lead_counts_the_same_in_lines_of_any_length),
        cmocka_unit_test(a_lead_that_fades_counts_for_as_long_as_it_lasts),
        cmocka_unit_test(the_largest_lead_and_ambition_stay_in_range),
        cmocka_unit_test(play_reports_the_plain_judgement_of_its_line),
        cmocka_unit_test(a_search_that_is_cut_off_also_leaves_its_preferences_out),
        cmocka_unit_test(ambition_does_not_blind_the_search_to_a_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
