// English checkers as nothing but a row: short kings, men that capture forwards, and Black first.
#include "support/testing.h"

#include <string.h>

#include "games/trial_rows.h"
#include "rules/movegen.h"
#include "support/pdn_text.h"

TEST(perft_matches_the_published_counts) {
    const Position start = position_start(ENGLISH);
    assert_int_equal(start.turn, BLACK);
    assert_int_equal(perft(&start, 6), 36768);
    assert_int_equal(perft(&start, 10), 18391564);
}

static void assert_written_as(const char *text, const char *expected) {
    PdnGame game = pdn_from_text(text);
    assert_string_equal(pdn_text_as(&game, SQUARES_BY_NUMBER), expected);
    assert_null(strstr(pdn_digest(text, strlen(text)), "warning"));
    pdn_game_free(&game);
}

#define MOVES "1. 11-15 22-18 2. 15x22 25x18 *\n\n"

TEST(black_has_the_first_move_of_each_number) {
    assert_written_as("[GameType \"21\"]\n" MOVES,
                      "[GameType \"21,B,8,8,N1,0\"]\n[Result \"*\"]\n\n" MOVES);
    assert_written_as("[Variant \"American checkers\"]\n[FEN \"W:W22:B11\"]\n1... 22-18 2. 11-16 *",
                      "[Variant \"American checkers\"]\n[FEN \"W:W22:B11\"]\n[Result \"*\"]\n"
                      "[GameType \"21,B,8,8,N1,0\"]\n\n1... 22-18 2. 11-16 *\n\n");
}

TEST(a_games_own_tag_may_hold_the_names_of_others) {
    PdnGame game = pdn_from_text("[GameType \"21\"]\n[Variant \"English giveaway\"]\n" MOVES);
    assert_int_equal(game.start.variant, LOSING_ENGLISH);
    pdn_game_free(&game);
}

TEST(the_first_players_points_come_first) {
    PdnGame game = pdn_from_text("[GameType \"21\"]\n[Result \"1-0\"]\n" MOVES);
    assert_int_equal(game.result, RESULT_BLACK_WINS);
    assert_contains(pdn_text_of(&game), "[Result \"1-0\"]");
    pdn_game_free(&game);
}

TEST(a_games_name_beside_giveaways_names_its_giveaway_form) {
    PdnGame game = pdn_from_text("[Variant \"Russian losing draughts\"]\n1. c3-d4 *");
    assert_int_equal(game.start.variant, LOSING_RUSSIAN);
    pdn_game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_matches_the_published_counts),
        cmocka_unit_test(black_has_the_first_move_of_each_number),
        cmocka_unit_test(a_games_own_tag_may_hold_the_names_of_others),
        cmocka_unit_test(the_first_players_points_come_first),
        cmocka_unit_test(a_games_name_beside_giveaways_names_its_giveaway_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
