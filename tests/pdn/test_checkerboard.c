// Games as CheckerBoard 1.75g saves them with our DLLs.
#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "support/pdn_text.h"

#define HEAD "\r\n[Event \"\"]\r\n[Date \"\"]\r\n"
#define TAG(name, value) "[" name " \"" value "\"]\r\n"
#define SAVED(white, black, result)                                                                \
    HEAD TAG("White", white) TAG("Black", black) TAG("Result", result)

// With the Brazilian or pool DLL of version 1.7.
#define SAVED_BY_1_7(black, white, result)                                                         \
    HEAD TAG("Black", black) TAG("White", white) TAG("Result", result)

#define BY_WHITE "1. 22-18 11-15 2. 18x11 *\r\n"
#define BY_BLACK "1. 11-16 24-20 2. 16-19 *\r\n"
#define WHITE_TO_MOVE TAG("FEN", "W:W17,22,25:B1,9,12") "25-21 2. 12-16 22-18 *\r\n"
#define BLACK_TO_MOVE TAG("FEN", "B:W17,22,25:B1,9,12") "12-16 2. 25-21 1-5 *\r\n"

static const struct {
    const char *text;
    Variant variant;
    Side first;
    GameResult result;
} GAMES[] = {
    {SAVED("Ann", "Ganymede 1.8.0", "1-0") BY_WHITE, RUSSIAN, WHITE, RESULT_WHITE_WINS},
    {SAVED("Ganymede-Brazilian 1.8.0", "Ann", "0-1") BY_WHITE, BRAZILIAN, WHITE, RESULT_BLACK_WINS},
    {SAVED("Ann", "ganymede-giveaway", "1-0") BY_WHITE, GIVEAWAY, WHITE, RESULT_WHITE_WINS},
    {SAVED("Ann", "Ganymede-Pool", "1-0") BY_WHITE, POOL, WHITE, RESULT_WHITE_WINS},
    {SAVED("Ann", "Ganymede-Pool", "1-0") BLACK_TO_MOVE, POOL, BLACK, RESULT_WHITE_WINS},
    {SAVED("Ann", "Ganymede-Pool", "*") TAG("GameType", "26") BY_WHITE, BRAZILIAN, WHITE,
     RESULT_UNKNOWN},
    {TAG("GameType", "26") SAVED("Ann", "Ganymede-Pool", "*") BY_WHITE, BRAZILIAN, WHITE,
     RESULT_UNKNOWN},

    {SAVED_BY_1_7("Ann", "Ganymede-Brazilian", "1-0") BY_BLACK, BRAZILIAN, BLACK,
     RESULT_BLACK_WINS},
    {SAVED_BY_1_7("", "", "0-1") TAG("GameType", "26") BY_BLACK, BRAZILIAN, BLACK,
     RESULT_WHITE_WINS},
    {SAVED_BY_1_7("Ganymede-Brazilian 1.7.0", "Ann", "1-0") WHITE_TO_MOVE, BRAZILIAN, WHITE,
     RESULT_BLACK_WINS},
    {SAVED_BY_1_7("Ann", "Ganymede-Pool", "1-0") BY_BLACK, POOL, BLACK, RESULT_BLACK_WINS},
    {SAVED_BY_1_7("Ann", "Ganymede-Pool", "0-1") WHITE_TO_MOVE, POOL, WHITE, RESULT_WHITE_WINS},
    {SAVED_BY_1_7("Ann", "Ganymede-Pool", "1/2-1/2") BY_BLACK, POOL, BLACK, RESULT_DRAW},

    // These only look like it.
    {SAVED_BY_1_7("", "", "1-0") TAG("FEN", "W:Wc3:Bh8") "1. c3-d4 h8-g7 2. d4-c5 *", RUSSIAN,
     WHITE, RESULT_WHITE_WINS},
    {SAVED_BY_1_7("", "Ganymede", "1-0") TAG("Site", "Tver") WHITE_TO_MOVE, RUSSIAN, WHITE,
     RESULT_WHITE_WINS},
    {SAVED_BY_1_7("", "", "1-0") BY_WHITE, RUSSIAN, WHITE, RESULT_WHITE_WINS},
    {SAVED_BY_1_7("", "", "1-0") TAG("Variant", "Giveaway") WHITE_TO_MOVE, GIVEAWAY, WHITE,
     RESULT_WHITE_WINS},
};

static const char *digest(const char *text) { return pdn_digest(text, strlen(text)); }

static void expect_game(int index, const char *text) {
    PdnGame game = pdn_from_text(text);
    if (game.start.variant != GAMES[index].variant || game.start.turn != GAMES[index].first ||
        game.result != GAMES[index].result || game.item_count != 3 ||
        strstr(digest(text), "warning") != NULL) {
        fail_msg("read as %s, %s from%s", VARIANT_NAMES[game.start.variant], digest(text), text);
    }
    pdn_game_free(&game);
}

TEST(each_has_its_rules_its_first_player_and_its_winner) {
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        expect_game(i, GAMES[i].text);
    }
}

TEST(and_keeps_them_when_we_write_it) {
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        PdnGame game = pdn_from_text(GAMES[i].text);
        expect_game(i, pdn_text_as(&game, SQUARES_AS_USUAL));
        expect_game(i, pdn_text_as(&game, SQUARES_BY_NUMBER));
        pdn_game_free(&game);
    }
}

TEST(rules_that_cannot_be_told_are_not_assumed_in_silence) {
    assert_contains(digest(SAVED("", "", "*") BY_WHITE), "warning: CheckerBoard saves no rules");
    assert_contains(digest(SAVED_BY_1_7("", "", "*") BY_BLACK), "read as English checkers unless");
}

TEST(a_variation_that_it_saved_as_a_comment_stays_one) {
    PdnGame game =
        pdn_from_text("1. 22-18 {{Better}\r\n1. 22-17 {or} 9-13} 11-15 {a { b} 2. 18x11 {c} *");
    assert_int_equal(game.item_count, 6);
    assert_contains(pdn_string(&game, game.items[1].text), "1. 22-17 {or} 9-13");
    assert_string_equal(pdn_string(&game, game.items[3].text), "a { b");
    pdn_game_free(&game);
}

TEST(no_other_brazilian_game_is_begun_by_black) {
    assert_contains(digest(TAG("GameType", "26") BY_BLACK), "Black moves first");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_rules_its_first_player_and_its_winner),
        cmocka_unit_test(and_keeps_them_when_we_write_it),
        cmocka_unit_test(rules_that_cannot_be_told_are_not_assumed_in_silence),
        cmocka_unit_test(a_variation_that_it_saved_as_a_comment_stays_one),
        cmocka_unit_test(no_other_brazilian_game_is_begun_by_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
