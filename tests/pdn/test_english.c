// English checkers as its players write it: in numbers, with Black first, and mostly with no tag.
#include "support/testing.h"

#include <string.h>

#include "notation/fen.h"
#include "notation/player_move.h"
#include "support/pdn_text.h"

#define MOVES "1. 11-15 22-18 2. 15x22 25x18 "
#define PLAYERS "[Event \"?\"]\n[Black \"One\"]\n[White \"Other\"]\n"

static const char *digest(const char *text) { return pdn_digest(text, strlen(text)); }

static void assert_written_as(const char *text, const char *expected) {
    PdnGame game = pdn_from_text(text);
    assert_string_equal(pdn_text_of(&game), expected);
    assert_null(strstr(digest(text), "warning"));
    pdn_game_free(&game);
}

TEST(black_has_the_first_move_of_each_number) {
    assert_written_as("[GameType \"21\"]\n1. f6-e5 c3-d4 2. e5:c3 b2:d4 *",
                      "[GameType \"21\"]\n[Result \"*\"]\n\n" MOVES "*\n\n");
    assert_written_as("[Variant \"American checkers\"]\n[FEN \"W:W22:B11\"]\n1... 22-18 2. 11-16 *",
                      "[Variant \"American checkers\"]\n[FEN \"W:W22:B11\"]\n[Result \"*\"]\n"
                      "[GameType \"21,B,8,8,N1,0\"]\n\n1... 22-18 2. 11-16 *\n\n");
}

TEST(blacks_points_come_first_whoever_is_named_first_or_is_to_move) {
    static const char *const GAMES[] = {
        PLAYERS MOVES "1-0",
        "[GameType \"21\"][Event \"?\"][Date \"?\"][White \"\"][Black \"\"][Result \"1-0\"]" MOVES,
        "[GameType \"21\"][FEN \"W:W22:B11\"] 1-0",
    };
    for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
        PdnGame game = pdn_from_text(GAMES[i]);
        assert_int_equal(game.result, RESULT_BLACK_WINS);
        assert_contains(pdn_text_of(&game), "[Result \"1-0\"]");
        pdn_game_free(&game);
    }
}

TEST(an_untagged_game_is_known_by_its_first_move) {
    const char *read = digest("[Event \"English checkers, open\"]" MOVES "*");
    assert_contains(read, "Black moves first, so the game is read as English checkers");
    assert_null(strstr(read, "may name other rules"));

    // A man captures backwards.
    read = digest("1. 9-13 22-18 2. 12-16 18-14 3. 10x17 21x14 4. 13-17 14x21 *");
    assert_contains(read, "legal in pool checkers");
    assert_null(strstr(read, "legal in Russian"));
}

TEST(an_untagged_problem_says_how_to_read_it) {
    assert_contains(digest(PLAYERS "[FEN \"W:WK27,K23:BK28,12.\"] 0-1"), "--variant english");
    assert_null(strstr(digest(PLAYERS "[FEN \"W:WKf2:BKh2\"] 0-1"), "English"));
    assert_null(strstr(digest("[White \"\"][Black \"\"][FEN \"W:WK27:BK28\"] *"), "English"));
}

TEST(a_step_may_be_written_with_an_x) {
    assert_written_as("[GameType \"21\"]\n1. 11x15 22x18 2. 15-22 25x18 *",
                      "[GameType \"21\"]\n[Result \"*\"]\n\n" MOVES "*\n\n");
    assert_contains(digest("[GameType \"21\"]\n1. 11x18 *"), "there is nothing to capture");
}

TEST(a_remark_may_have_lost_its_space) {
    assert_written_as("[GameType \"21\"]\n1. 11-15 22-18Timetrouble. *",
                      "[GameType \"21\"]\n[Result \"*\"]\n\n1. 11-15 22-18 {Timetrouble.} *\n\n");
    assert_contains(digest("[GameType \"21\"]\n1. 11-15 22-1B *"), "not a move");
}

TEST(messages_give_squares_by_number) {
    Position position = position_start(ENGLISH);
    Move move;
    Error error;
    assert_false(parse_player_move("15-19", &position, &move, &error));
    assert_contains(error.text, "there is no piece on 15");
    assert_false(parse_player_move("11-14", &position, &move, &error));
    assert_contains(error.text, "the only way from 11 is 11-16 or 11-15");
    assert_false(parse_player_move("eleven", &position, &move, &error));
    assert_contains(error.text, "not a move like 11-15");
    assert_false(parse_fen(ENGLISH, "W:W5:B5", &position, &error));
    assert_contains(error.text, "two pieces stand on 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(black_has_the_first_move_of_each_number),
        cmocka_unit_test(blacks_points_come_first_whoever_is_named_first_or_is_to_move),
        cmocka_unit_test(an_untagged_game_is_known_by_its_first_move),
        cmocka_unit_test(an_untagged_problem_says_how_to_read_it),
        cmocka_unit_test(a_step_may_be_written_with_an_x),
        cmocka_unit_test(a_remark_may_have_lost_its_space),
        cmocka_unit_test(messages_give_squares_by_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
