#include "searching.h"

#include "base/numbers.h"
#include "endgame/endgame.h"

TEST(a_combination_is_found_with_its_line) {
    // White gives one man and takes two.
    Engine *engine = small_engine();
    const Game game = game_from_fen("W:Wa3,c3,d2,e1,h2:Ba5,c5,h8,g7,h6");
    const Line line = best_line(engine, &game, PURPOSE_ANALYSIS, 10);
    assert_true(move_equal(line.moves[0], move_from(&game.position, "c3b4")));
    assert_int_equal(set_count(line.moves[2].captured), 2);
    assert_true(line.score > 80);
    engine_destroy(engine);
}

TEST(short_wins_are_found_exactly_without_the_tables) {
    Engine *engine = small_engine();
    set_option(engine, "Endings", "false");
    Random random = random_seeded(6);
    for (int i = 0; i < 100; i++) {
        const Position position = random_win(&random, 2, 30, 3, 7);
        const Ending ending = builtin_probe(builtin_table(), &position);
        const Game game = game_from(&position);
        assert_int_equal(best_line(engine, &game, PURPOSE_ANALYSIS, 24).score,
                         SCORE_WIN - ending.plies);
    }
    engine_destroy(engine);
}

TEST(a_table_win_is_shown_to_its_end) {
    Engine *engine = small_engine();
    Random random = random_seeded(7);
    for (int i = 0; i < 30; i++) {
        const Position position = random_win(&random, 3, 50, 21, MAX_LINE_PLIES);
        const Ending ending = builtin_probe(builtin_table(), &position);
        const Game game = game_from(&position);
        const Line line = best_line(engine, &game, PURPOSE_ANALYSIS, 0);
        assert_int_equal(line.score, SCORE_WIN - ending.plies);
        assert_int_equal(line.length, ending.plies);
    }
    engine_destroy(engine);
}

TEST(a_counter_never_changes_a_theoretical_result) {
    Engine *engine = small_engine();
    Random random = random_seeded(8);
    for (int i = 0; i < 300; i++) {
        const int white = 1 + random_below(&random, 3);
        const Position position = random_position(&random, white, 4 - white, 80);
        if (!has_legal_move(&position)) {
            continue;
        }
        Game game = game_from(&position);
        const uint8_t plies = (uint8_t)(26 + random_below(&random, 8));
        game.counters = (DrawCounters){plies, plies, plies};
        const Position next =
            position_after(&position, best_line(engine, &game, PURPOSE_PLAY, 6).moves[0]);
        assert_int_equal(outcome_for_opponent(builtin_probe(builtin_table(), &next).outcome),
                         builtin_probe(builtin_table(), &position).outcome);
    }
    engine_destroy(engine);
}

TEST(the_side_ahead_moves_a_man_before_the_king_move_rule_runs_out) {
    Engine *engine = small_engine();
    Game game = game_from_fen("W:WKa1,Kc1,Ke1,a3,g1,h2:BKb8,h6,h8");
    game.counters = (DrawCounters){.king_plies = 29, .material_plies = 29};
    const Move move = best_line(engine, &game, PURPOSE_PLAY, 6).moves[0];
    assert_false(is_king(piece_on(&game.position, move.from)));
    engine_destroy(engine);
}

TEST(the_side_behind_takes_a_third_occurrence) {
    Engine *engine = small_engine();
    Game game = game_from_fen("B:WKa1,Kc1,Ke1,a3,b2,d2:BKh6,h8");
    play_moves(&game, "h6f8 e1f2 f8h6 f2e1 h6f8 e1f2 f8h6 f2e1");
    const Line line = best_line(engine, &game, PURPOSE_ANALYSIS, 6);
    assert_int_equal(line.score, 0);
    assert_true(move_equal(line.moves[0], move_from(&game.position, "h6f8")));
    engine_destroy(engine);
}

static void check_lines(void *context, const Report *report) {
    *(int *)context = report->line_count;
    for (int i = 0; i < report->line_count; i++) {
        assert_legal_line(report->position, &report->lines[i]);
        for (int j = 0; j < i; j++) {
            assert_false(move_equal(report->lines[i].moves[0], report->lines[j].moves[0]));
            assert_true(report->lines[i].score <= report->lines[j].score);
        }
    }
}

TEST(several_lines_are_legal_distinct_and_in_order) {
    Engine *engine = small_engine();
    Random random = random_seeded(9);
    for (int i = 0; i < 150; i++) {
        const Position position = random_position(&random, 2 + i % 11, 2 + i % 7, i % 3 * 20);
        const Game game = game_from(&position);
        engine_set_game(engine, &game);
        int line_count = 0;
        engine_search(engine, &(Request){.limits.depth = 5,
                                         .line_count = 4,
                                         .listener = {check_lines, .context = &line_count}});
        assert_int_equal(line_count, min_int(4, (int)perft(&position, 1)));
    }
    engine_destroy(engine);
}

TEST(limits_of_nodes_and_moves_are_kept_and_repeat_exactly) {
    Answer answers[2];
    const Position start = position_start(RUSSIAN);
    const MoveList only = {2, {move_from(&start, "a3b4"), move_from(&start, "g3h4")}};
    for (int i = 0; i < 2; i++) {
        Engine *engine = small_engine();
        set_option(engine, "Instructions", i == 0 ? "auto" : "plain");
        answers[i] = engine_search(
            engine, &(Request){PURPOSE_ANALYSIS, .limits.nodes = 12345, .only_moves = &only});
        assert_in_range(answers[i].nodes, 12345, 12350);
        assert_true(move_list_find(&only, answers[i].best.moves[0]) >= 0);
        engine_destroy(engine);
    }
    assert_int_equal(answers[0].depth, answers[1].depth);
    assert_int_equal(answers[0].best.score, answers[1].best.score);
}

TEST(a_search_stopped_at_once_gives_nothing_away) {
    Engine *engine = small_engine();
    const Game game = game_from_fen("W:Wd4,a1,c1,e1,g1:Bb6,a7,f6,g7,d8");
    engine_set_game(engine, &game);
    Search *search = engine_begin(engine, &(Request){.purpose = PURPOSE_PLAY});
    engine_stop(engine);
    const Answer answer = engine_run(engine, search);
    const Position next = position_after(&game.position, answer.best.moves[0]);
    assert_true(answer.was_stopped);
    assert_false(must_capture(&next));
    engine_destroy(engine);
}

TEST(ambition_keeps_its_material_in_a_drawn_ending) {
    Engine *engine = small_engine();
    Game game = game_from_fen("W:WKc1,Ke1,a3:BKh8");
    for (int ply = 0; ply < 10; ply++) {
        const Line line = best_line(engine, &game, PURPOSE_PLAY, 8);
        assert_int_equal(line.score, 0);
        game_play(&game, line.moves[0]);
    }
    assert_int_equal(piece_count(&game.position), 4);
    engine_destroy(engine);
}

TEST(a_lower_level_does_not_inherit_a_higher_ones_findings) {
    Engine *lowered = small_engine();
    Engine *fresh = small_engine();
    const Game game = game_start(RUSSIAN);
    set_integer(lowered, "Level", 7);
    best_line(lowered, &game, PURPOSE_PLAY, 0);
    set_integer(lowered, "Level", 2);
    set_integer(fresh, "Level", 2);
    assert_int_equal(best_line(lowered, &game, PURPOSE_PLAY, 0).score,
                     best_line(fresh, &game, PURPOSE_PLAY, 0).score);
    engine_destroy(lowered);
    engine_destroy(fresh);
}

static void stop_when_deep(void *engine, const Report *report) {
    if (report->depth >= 14) {
        engine_stop(engine);
    }
}

TEST(a_search_takes_up_where_pondering_on_its_position_stopped) {
    Engine *engine = small_engine();
    set_option(engine, "OwnBook", "false");
    const Answer pondered = engine_search(
        engine, &(Request){PURPOSE_PLAY, .listener = {stop_when_deep, .context = engine}});
    const Request hurried = {PURPOSE_PLAY, .limits = {.has_clock = true, .clock.remaining = 1}};
    const Answer answer = engine_search(engine, &hurried);
    assert_true(answer.depth >= pondered.depth);
    assert_legal_line(&answer.position, &answer.best);

    assert_true(engine_play_answer(engine, &answer));
    const Answer next = engine_search(engine, &hurried);
    assert_legal_line(&next.position, &next.best);
    engine_destroy(engine);
}

TEST(analysis_ignores_the_level_and_ambition) {
    const Game game = game_start(RUSSIAN);
    Engine *plain = small_engine();
    Engine *styled = small_engine();
    set_integer(styled, "Level", 1);
    set_integer(styled, "Ambition", 400);
    const Request request = {PURPOSE_ANALYSIS, .limits.depth = 10};
    const Answer expected = engine_search(plain, &request);
    const Answer answer = engine_search(styled, &request);
    assert_legal_line(&game.position, &answer.best);
    assert_int_equal(answer.nodes, expected.nodes);
    assert_int_equal(answer.best.score, expected.best.score);
    engine_destroy(plain);
    engine_destroy(styled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_combination_is_found_with_its_line),
        cmocka_unit_test(short_wins_are_found_exactly_without_the_tables),
        cmocka_unit_test(a_table_win_is_shown_to_its_end),
        cmocka_unit_test(a_counter_never_changes_a_theoretical_result),
        cmocka_unit_test(the_side_ahead_moves_a_man_before_the_king_move_rule_runs_out),
        cmocka_unit_test(the_side_behind_takes_a_third_occurrence),
        cmocka_unit_test(several_lines_are_legal_distinct_and_in_order),
        cmocka_unit_test(limits_of_nodes_and_moves_are_kept_and_repeat_exactly),
        cmocka_unit_test(a_search_stopped_at_once_gives_nothing_away),
        cmocka_unit_test(ambition_keeps_its_material_in_a_drawn_ending),
        cmocka_unit_test(a_lower_level_does_not_inherit_a_higher_ones_findings),
        cmocka_unit_test(a_search_takes_up_where_pondering_on_its_position_stopped),
        cmocka_unit_test(analysis_ignores_the_level_and_ambition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
