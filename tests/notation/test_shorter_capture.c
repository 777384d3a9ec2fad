// In Brazilian draughts, a capture that takes too few is never played as another move.
#include "support/testing.h"

#include <string.h>

#include "notation/kallisto.h"
#include "notation/player_move.h"
#include "rules/movegen.h"
#include "support/pdn_text.h"

// The king reaches h8 over f6 alone, or by way of g3, e1 and c3 over four pieces.
#define SAME_ENDS "W:WKe5:Bf4,f2,d2,f6"

static void expect_refusal(const Route *route, void *context) {
    const Position *position = context;
    for (const char *sign = "-x"; *sign != '\0'; sign++) {
        char whole[128];
        Text text = text_in(whole, sizeof whole);
        text_add_square(&text, route->move.from);
        for (int i = 0; i < route->jumps; i++) {
            text_add_char(&text, *sign);
            text_add_square(&text, route->landings[i]);
        }
        Move move;
        Error error;
        assert_false(parse_entered_move(whole, position, &move, &error));
        assert_contains(error.text, "the most pieces must be taken");
        assert_true(route->jumps == 1 || !parse_player_move(whole, position, &move, NULL));
    }
}

static void count_route(const Route *route, void *count) {
    (void)route;
    ++*(int *)count;
}

TEST(every_shorter_capture_is_refused_and_every_longest_is_entered_as_we_write_it) {
    Random random = random_seeded(5);
    int shorter = 0;
    for (int i = 0; i < 20000; i++) {
        Position position =
            under_rules(BRAZILIAN, random_position(&random, 1 + i % 3, 3 + i % 9, 30));
        visit_outranked_routes(&position, expect_refusal, &position);
        visit_outranked_routes(&position, count_route, &shorter);
        MoveList legal;
        generate_captures(&position, &legal);
        for (int j = 0; j < legal.count; j++) {
            Move move;
            assert_true(parse_entered_move(player_move(&position, legal.moves[j]).text, &position,
                                           &move, NULL));
            assert_true(move_equal(move, legal.moves[j]));
            assert_true(parse_entered_move(kallisto_move(&position, legal.moves[j]).text, &position,
                                           &move, NULL));
            assert_true(move_equal(move, legal.moves[j]));
        }
    }
    assert_true(shorter > 1000);
}

TEST(a_record_that_gives_only_the_ends_has_the_legal_capture_and_a_warning) {
    static const char GAME[] = "[GameType \"26\"] [FEN \"" SAME_ENDS "\"] 1. e5xh8 *";
    assert_contains(
        pdn_digest(GAME, strlen(GAME)),
        "warning: move 1. e5xh8: the most pieces must be taken, so it is read as e5xg3xe1xc3xh8");
}

TEST(a_quiet_move_is_told_that_a_capture_is_compulsory) {
    const Position position = position_in(BRAZILIAN, "W:Wa3,h2:Bb4");
    Move move;
    Error error;
    assert_false(parse_entered_move("h2-g3", &position, &move, &error));
    assert_contains(error.text, "a capture is compulsory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_shorter_capture_is_refused_and_every_longest_is_entered_as_we_write_it),
        cmocka_unit_test(a_record_that_gives_only_the_ends_has_the_legal_capture_and_a_warning),
        cmocka_unit_test(a_quiet_move_is_told_that_a_capture_is_compulsory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
