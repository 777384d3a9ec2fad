#include "support/testing.h"

#include "base/numbers.h"
#include "notation/kallisto.h"
#include "notation/player_move.h"
#include "notation/square_text.h"
#include "rules/movegen.h"

#define START "W:W21-32:B1-12"
#define ONE_CAPTURE "W:Wd4,a1:Bc5,h8"
#define TWO_ROUTES "W:Wc3:Bb4,b6,d6,d4,f6"

static Move typed(const Position *position, const char *text) {
    Move move = {0};
    Error error;
    if (!parse_player_move(text, position, &move, &error)) {
        fail_msg("%s", error.text);
    }
    return move;
}

static void expect_forms(const char *fen, const char *kallisto, const char *const *forms) {
    const Position position = position_from(fen);
    for (; *forms != NULL; forms++) {
        assert_string_equal(kallisto_move(&position, typed(&position, *forms)).text, kallisto);
    }
}

TEST(every_form_of_a_quiet_move_is_read) {
    expect_forms(START, "c3d4",
                 (const char *[]){"c3-d4", "c3d4", "cd4", "c-d4", "C3-D4", "CD4", "с3-d4", "Сd4",
                                  "c3–d4", "c3—d4", "c3−d4", "c3--d4", "c3 - d4", "c3 d4",
                                  "\u00A0c3\u2009-\u2009d4\r\n", "22-18", "22 18", "c3-d4!?",
                                  NULL});
}

TEST(every_form_of_a_capture_is_read) {
    expect_forms(ONE_CAPTURE, "d4:c5:b6",
                 (const char *[]){"d4:b6", "d4xb6", "D4XB6", "d4хb6", "d4×b6", "d:b6", "db6",
                                  "d4b6", "d4-b6", "18x9", "18:09", NULL});
    expect_forms(TWO_ROUTES, "c3:b4:b6:d6:f6:g7",
                 (const char *[]){"c3:a5:c7:e5:g7", "c3xa5xc7xe5xg7", "c3:a5:g7", "c:a:c:e:g7",
                                  "22x13x6x15x8", NULL});
    expect_forms(TWO_ROUTES, "c3:d4:f6:g7", (const char *[]){"c3:e5:g7", NULL});
}

TEST(the_whole_route_is_written_only_where_the_ends_are_ambiguous) {
    const Position position = position_from(TWO_ROUTES);
    assert_string_equal(player_move(&position, typed(&position, "c3:e5:g7")).text, "c3:e5:g7");
    assert_string_equal(player_move(&position, typed(&position, "c3:e5:c7:a5:c3")).text, "c3:c3");
    const Position start = position_start(RUSSIAN);
    assert_string_equal(player_move(&start, typed(&start, "cd4")).text, "c3-d4");
}

TEST(a_refusal_says_why) {
    static const char *const CASES[][3] = {
        {START, "", "is not a move like"},
        {START, "hello", "is not a move like"},
        {START, "c3", "is not a move like"},
        {START, "c3-d4 f6-e5", "is not a move like"},
        {START, "c3-c4", "light square"},
        {START, "33-28", "8x8 board"},
        {START, "b4-a5", "there is no piece on b4"},
        {START, "f6-e5", "White is to move, and has no piece on f6"},
        {START, "b2-c3", "c3 is occupied"},
        {START, "a1-d4", "no piece can move from a1"},
        {START, "c3-e5", "the only way from c3 is c3-b4 or c3-d4"},
        {START, "c3:d4", "there is nothing to capture"},
        {ONE_CAPTURE, "a1-b2", "cannot play \"a1-b2\": a capture is compulsory: d4:b6"},
        {"W:WKh2:Bf4,c5", "h2:d6", "the capture must go on: h2:b4 or h2:a3"},
        {TWO_ROUTES, "c3:g7", "could be c3:a5:c7:e5:g7 or c3:e5:g7"},
        {"W:Wc3,c7:Bd4,d6", "c:e5", "ambiguous"},
        {"W:WKc3,Kc7:Bh2", "ce5", "could be c7-e5 or c3-e5"},
        {"B:Wg5,f4:Bh6", "h6-g5", "the game is over: Black has no move"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_from(CASES[i][0]);
        Move move;
        Error error;
        assert_false(parse_player_move(CASES[i][1], &position, &move, &error));
        assert_contains(error.text, CASES[i][2]);
    }
}

static void expect_route_is_read(const Route *route, void *position) {
    MoveText spelling;
    Text text = text_in(spelling.text, sizeof spelling.text);
    text_add_square(&text, route->move.from);
    for (int i = 0; i < route->jumps; i++) {
        text_add_char(&text, 'x');
        text_add_square(&text, route->landings[i]);
    }
    assert_true(move_equal(typed(position, spelling.text), route->move));
}

TEST(every_move_and_route_survives_a_round_trip) {
    Random random = random_seeded(4);
    for (int i = 0; i < 10000; i++) {
        Position position = random_position(&random, 1 + random_below(&random, 9),
                                            1 + random_below(&random, 9), 50);
        visit_routes(&position, expect_route_is_read, &position);
        MoveList list;
        generate_moves(&position, &list);
        for (int j = 0; j < list.count; j++) {
            const Move move = list.moves[j];
            Move again = {0};
            assert_true(parse_any_move(player_move(&position, move).text, &position, &again, NULL));
            assert_true(move_equal(again, move) && again.crowns == move.crowns);
            assert_true(
                parse_any_move(kallisto_move(&position, move).text, &position, &again, NULL));
            assert_true(move_equal(again, move));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_a_quiet_move_is_read),
        cmocka_unit_test(every_form_of_a_capture_is_read),
        cmocka_unit_test(the_whole_route_is_written_only_where_the_ends_are_ambiguous),
        cmocka_unit_test(a_refusal_says_why),
        cmocka_unit_test(every_move_and_route_survives_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
