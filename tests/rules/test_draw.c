#include "support/testing.h"

#include "base/numbers.h"
#include "rules/movegen.h"

// Checks a position and its mirror image, with the colours swapped.
static void expect_in(Variant variant, const char *fen, DrawCounters counters, Verdict verdict) {
    const Position position = position_in(variant, fen);
    const Position turned = position_turned(&position);
    assert_string_equal(verdict_text(counters_verdict(counters, &position)), verdict_text(verdict));
    assert_string_equal(verdict_text(counters_verdict(counters, &turned)), verdict_text(verdict));
}

// The FMJD's limits are the same in its two games.
static void expect(const char *fen, DrawCounters counters, Verdict verdict) {
    expect_in(RUSSIAN, fen, counters, verdict);
    expect_in(GIVEAWAY, fen, counters, verdict);
}

static void expect_material_limit(const char *fen, uint8_t plies, Verdict verdict) {
    expect(fen, (DrawCounters){.material_plies = (uint8_t)(plies - 1)}, VERDICT_IN_PLAY);
    expect(fen, (DrawCounters){.material_plies = plies}, verdict);
}

static void expect_no_material_limit(const char *fen) {
    expect(fen, (DrawCounters){.material_plies = UINT8_MAX}, VERDICT_IN_PLAY);
}

TEST(fifteen_moves_of_kings_draw_with_any_material) {
    const char *fen = "W:WKc1,a3,e3,g3:BKf8,b6,d6,h6";
    expect(fen, (DrawCounters){.king_plies = 29, .material_plies = 29}, VERDICT_IN_PLAY);
    expect(fen, (DrawCounters){.king_plies = 30, .material_plies = 30}, VERDICT_KING_MOVES);
}

TEST(three_kings_against_one_have_fifteen_moves) {
    expect_material_limit("B:WKc1,Ke1,Kg1:BKb8", 29, VERDICT_THREE_KINGS);
    expect_material_limit("W:WKc1,Ke1,Kg1:BKb8", 30, VERDICT_THREE_KINGS);
    expect_material_limit("B:WKc1,Ke1,Kg1,Ka1:BKb8", 29, VERDICT_THREE_KINGS);
    expect_material_limit("B:WKc1,Ke1,Kg1,a3:BKb8", 29, VERDICT_THREE_KINGS);
    expect_no_material_limit("B:WKc1,Ke1,Kg1:Bb8");
}

TEST(pool_allows_thirty_moves_of_kings_and_any_number_of_men) {
    const char *fen = "W:WKc1,a3,e3:BKf8,b6";
    expect_in(POOL, fen, (DrawCounters){.king_plies = 59, .material_plies = UINT8_MAX},
              VERDICT_IN_PLAY);
    expect_in(POOL, fen, (DrawCounters){.king_plies = 60, .material_plies = 60},
              VERDICT_LONG_KING_MOVES);
}

TEST(pool_ends_with_the_thirteenth_move_of_one_king_against_three) {
    expect_in(POOL, "B:WKc1,Ke1,Kg1:BKb8", (DrawCounters){.material_plies = 25}, VERDICT_IN_PLAY);
    expect_in(POOL, "W:WKc1,Ke1,Kg1:BKb8", (DrawCounters){.material_plies = 24}, VERDICT_IN_PLAY);
    expect_in(POOL, "W:WKc1,Ke1,Kg1:BKb8", (DrawCounters){.material_plies = 25},
              VERDICT_THIRTEEN_COUNT);
    expect_in(POOL, "W:WKc1,Ke1,Kg1,a3:BKb8", (DrawCounters){.material_plies = 40},
              VERDICT_IN_PLAY);
}

TEST(brazil_allows_twenty_moves_of_kings_whatever_the_material) {
    static const char *const FENS[] = {"B:WKc1,Ke1,Kg1:BKb8", "W:WKc1,Ke1,Kg1:BKb8",
                                       "W:WKc1,a3,e3:BKf8,b6", "W:WKc1,a3,e3:BKf8,b6,d6"};
    for (size_t i = 0; i < sizeof FENS / sizeof FENS[0]; i++) {
        expect_in(BRAZILIAN, FENS[i], (DrawCounters){.king_plies = 39, .material_plies = UINT8_MAX},
                  VERDICT_IN_PLAY);
        expect_in(BRAZILIAN, FENS[i], (DrawCounters){.king_plies = 40, .material_plies = 40},
                  VERDICT_TWENTY_KING_MOVES);
    }
}

TEST(four_or_five_pieces_have_thirty_moves) {
    expect_material_limit("W:WKc1,a3:BKb8,h6", 60, VERDICT_SMALL_ENDING);
    expect_material_limit("W:WKc1,Ke1,a3:BKb8", 60, VERDICT_SMALL_ENDING);
    expect_material_limit("W:WKc1,Ke1,Kg1:BKb8,h6", 60, VERDICT_SMALL_ENDING);
    expect_no_material_limit("W:WKc1,a3:Bb8,h6");
}

TEST(six_or_seven_pieces_have_sixty_moves) {
    expect_material_limit("W:WKc1,a3,e3:BKb8,h6,b6", 120, VERDICT_LARGE_ENDING);
    expect_material_limit("W:WKc1,a3,e3,g1:BKb8,h6,b6", 120, VERDICT_LARGE_ENDING);
    expect_no_material_limit("W:WKc1,a3,e3,g1:BKb8,h6,b6,d8");
    expect_no_material_limit("W:Wc1,a3,e3:BKb8,h6,b6");
}

TEST(one_or_two_pieces_against_a_lone_king_have_five_moves) {
    expect_material_limit("W:WKc1:BKb8", 10, VERDICT_LONE_KING);
    expect_material_limit("W:WKc1,Ke1:BKb8", 10, VERDICT_LONE_KING);
    expect_material_limit("B:WKc1,a3:BKb8", 10, VERDICT_LONE_KING);
    expect_no_material_limit("W:Wc1,a3:BKb8");
    expect_no_material_limit("W:WKc1,Ke1:Bb8");
}

TEST(three_pieces_against_a_king_on_the_long_diagonal_have_five_moves) {
    static const char *const HELD[] = {"W:WKc1,Ke1,Kg1:BKh8", "W:WKc1,Ke1,a3:BKh8",
                                       "B:WKc1,h2,a3:BKa1"};
    const DrawCounters before = {.material_plies = 20, .diagonal_plies = 9};
    const DrawCounters at_limit = {.material_plies = 20, .diagonal_plies = 10};
    for (int i = 0; i < COUNT_OF(HELD); i++) {
        expect(HELD[i], before, VERDICT_IN_PLAY);
        expect(HELD[i], at_limit, VERDICT_LONG_DIAGONAL);
    }
    expect("W:WKc1,Ke1,Kg1:BKb8", at_limit, VERDICT_IN_PLAY);   // it has left
    expect("W:Wc1,e1,g1:BKh8", at_limit, VERDICT_IN_PLAY);      // no king among the three
    expect("W:WKc1,Ke1,a3,h2:BKh8", at_limit, VERDICT_IN_PLAY); // four pieces
}

TEST(a_rule_that_cannot_lapse_is_named_before_one_that_can) {
    expect("W:WKc1,Ke1:BKb8", (DrawCounters){30, 30, 0}, VERDICT_KING_MOVES);
    expect("W:WKc1,Ke1,Kg1:BKh8", (DrawCounters){30, 30, 30}, VERDICT_THREE_KINGS);
    expect("W:WKc1,Ke1,a3:BKh8", (DrawCounters){0, 60, 60}, VERDICT_SMALL_ENDING);
}

static void expect_counters(const char *fen, const char *move, DrawCounters before,
                            DrawCounters after) {
    const Position position = position_from(fen);
    const DrawCounters counters = counters_after(before, &position, move_from(&position, move));
    assert_int_equal(counters.king_plies, after.king_plies);
    assert_int_equal(counters.material_plies, after.material_plies);
    assert_int_equal(counters.diagonal_plies, after.diagonal_plies);
}

TEST(each_counter_restarts_on_its_own_events) {
    const DrawCounters some = {5, 7, 6};
    expect_counters("W:WKc1,a3,a7:BKh8", "c1d2", some, (DrawCounters){6, 8, 7});
    expect_counters("W:WKc1,a3,a7:BKh8", "a3b4", some, (DrawCounters){0, 8, 7});
    expect_counters("W:WKc1,a3,a7:BKf8", "c1d2", some, (DrawCounters){6, 8, 0});
    expect_counters("W:WKc1,a3,a7:BKh8", "a7b8", some, (DrawCounters){0});
    expect_counters("W:WKc1,a3:BKh8,g5", "c1:g5:h6", some, (DrawCounters){0});
    expect_counters("W:WKc1,a3,a7:BKh8", "c1d2", (DrawCounters){255, 255, 255},
                    (DrawCounters){255, 255, 255});
}

TEST(the_third_occurrence_draws) {
    Game game = game_from_fen("W:WKc1,a3,h2:BKb8,a7,h6");
    play_moves(&game, "c1b2 b8c7 b2c1 c7b8 c1b2 b8c7 b2c1");
    assert_int_equal(game_verdict(&game), VERDICT_IN_PLAY);
    play_moves(&game, "c7b8");
    assert_int_equal(game_verdict(&game), VERDICT_REPETITION);
}

TEST(the_same_placement_with_the_other_side_to_move_is_no_repetition) {
    Game game = game_from_fen("W:WKa1,a3,h2:BKb8,a7,h6");
    play_moves(&game, "a1b2 b8c7 b2a1 c7b8 a1b2 b8c7 b2c3 c7b8 c3a1");
    assert_int_equal(game_verdict(&game), VERDICT_IN_PLAY);
}

TEST(repetition_is_seen_however_long_the_game) {
    for (uint32_t plies = GAME_MEMORY - 9; plies <= GAME_MEMORY; plies++) {
        Game game = game_from_fen("W:WKc1,a3,h2:BKb8,a7,h6");
        game.plies = plies;
        play_moves(&game, "c1b2 b8c7 b2c1 c7b8 c1b2 b8c7 b2c1 c7b8");
        assert_int_equal(game_verdict(&game), VERDICT_REPETITION);
    }
}

TEST(having_no_move_loses_even_as_a_limit_runs_out) {
    Game game = game_from_fen("B:WKa1,g3,f2,h2:Bh4");
    game.counters = (DrawCounters){30, 30, 0};
    assert_int_equal(game_verdict(&game), VERDICT_NO_MOVE);
    assert_false(is_draw(VERDICT_NO_MOVE));
    game = game_from_fen("B:Wa1:B");
    assert_int_equal(game_verdict(&game), VERDICT_NO_MOVE);
}

// A king's move that offers no capture, repeats nothing and keeps to the given squares.
static Move aimless_move(Random *random, const Game *game, SquareSet allowed) {
    for (int attempt = 0; attempt < 1000; attempt++) {
        const Move move = random_move(random, &game->position);
        Game next = *game;
        game_play(&next, move);
        if (is_king(piece_on(&game->position, move.from)) && set_has(allowed, move.to) &&
            !must_capture(&next.position) && game_verdict(&next) != VERDICT_REPETITION) {
            return move;
        }
    }
    fail_msg("no aimless move");
    return (Move){0};
}

static void expect_game_length(const char *fen, SquareSet black_squares, uint32_t plies,
                               Verdict verdict) {
    Random random = random_seeded(3);
    Game game = game_from_fen(fen);
    while (game_verdict(&game) == VERDICT_IN_PLAY) {
        const SquareSet allowed = game.position.turn == BLACK ? black_squares : ~LONG_DIAGONAL;
        game_play(&game, aimless_move(&random, &game, allowed));
    }
    assert_int_equal(game.plies, plies);
    assert_int_equal(game_verdict(&game), verdict);
}

TEST(played_games_end_on_the_exact_ply) {
    expect_game_length("W:WKc1,Ke1:BKb8", ~LONG_DIAGONAL, 10, VERDICT_LONE_KING);
    expect_game_length("W:WKc1,Ke1,Kg1:BKh8", LONG_DIAGONAL, 10, VERDICT_LONG_DIAGONAL);
    expect_game_length("B:WKc1,Ke1,Kg1:BKh6", LONG_DIAGONAL, 11, VERDICT_LONG_DIAGONAL);
    expect_game_length("W:WKc1,Ke1,Kg1:BKb8", ~LONG_DIAGONAL, 29, VERDICT_THREE_KINGS);
    expect_game_length("B:WKc1,Ke1,Kg1:BKb8", ~LONG_DIAGONAL, 30, VERDICT_THREE_KINGS);
    expect_game_length("W:WKc1,a3:BKb8,h6", ~LONG_DIAGONAL, 30, VERDICT_KING_MOVES);
}

TEST(repetition_agrees_with_a_full_record_of_random_games) {
    Random random = random_seeded(1);
    int repetitions = 0;
    for (int round = 0; round < 2000; round++) {
        const Position start = random_position(&random, 1 + round % 2, 1, 90);
        Position record[GAME_MEMORY];
        Game game = game_from(&start);
        for (int ply = 0; ply < COUNT_OF(record) && has_legal_move(&game.position); ply++) {
            record[ply] = game.position;
            int seen = 0;
            for (int i = 0; i <= ply; i++) {
                seen += position_equal(&record[i], &game.position);
            }
            assert_int_equal(game_verdict(&game) == VERDICT_REPETITION, seen >= 3);
            repetitions += seen >= 3;
            game_play(&game, random_move(&random, &game.position));
        }
    }
    assert_true(repetitions > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fifteen_moves_of_kings_draw_with_any_material),
        cmocka_unit_test(three_kings_against_one_have_fifteen_moves),
        cmocka_unit_test(pool_allows_thirty_moves_of_kings_and_any_number_of_men),
        cmocka_unit_test(pool_ends_with_the_thirteenth_move_of_one_king_against_three),
        cmocka_unit_test(brazil_allows_twenty_moves_of_kings_whatever_the_material),
        cmocka_unit_test(four_or_five_pieces_have_thirty_moves),
        cmocka_unit_test(six_or_seven_pieces_have_sixty_moves),
        cmocka_unit_test(one_or_two_pieces_against_a_lone_king_have_five_moves),
        cmocka_unit_test(three_pieces_against_a_king_on_the_long_diagonal_have_five_moves),
        cmocka_unit_test(a_rule_that_cannot_lapse_is_named_before_one_that_can),
        cmocka_unit_test(each_counter_restarts_on_its_own_events),
        cmocka_unit_test(the_third_occurrence_draws),
        cmocka_unit_test(the_same_placement_with_the_other_side_to_move_is_no_repetition),
        cmocka_unit_test(repetition_is_seen_however_long_the_game),
        cmocka_unit_test(having_no_move_loses_even_as_a_limit_runs_out),
        cmocka_unit_test(played_games_end_on_the_exact_ply),
        cmocka_unit_test(repetition_agrees_with_a_full_record_of_random_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
