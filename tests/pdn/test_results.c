// Who played a game and who won it, however its file says so.
#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "support/pdn_text.h"

#define MOVES "1. c3-d4 f6-e5 2. d4xf6 g7xe5"
#define BY_BLACK "1. 11-16 24-20 "
#define WHITE_TAKES_ALL "[FEN \"W:Wc3:Bd4\"] 1. c3:e5 "

static const char *digest(const char *text) { return pdn_digest(text, strlen(text)); }

static void expect_result(const char *text, const char *result) {
    PdnGame game = pdn_from_text(text);
    if (strcmp(result_text(game.start.variant, game.result), result) != 0 ||
        strstr(digest(text), "warning") != NULL) {
        fail_msg("%s gives %s", text, digest(text));
    }
    const GameResult read = game.result;
    for (SquareStyle style = SQUARES_AS_USUAL; style <= SQUARES_BY_NUMBER; style++) {
        PdnGame again = pdn_from_text(pdn_text_as(&game, style));
        assert_int_equal(again.result, read);
        pdn_game_free(&again);
    }
    pdn_game_free(&game);
}

TEST(brazilian_scores_and_closing_words_are_read) {
    static const char *const FORMS[][2] = {
        {"2 X 0", "1-0"},
        {"2x0", "1-0"},
        {"0 x 2", "0-1"},
        {"0×1", "0-1"},
        {"1 X 1", "1/2-1/2"},
        {"1x1", "1/2-1/2"},
        {"½ x ½", "1/2-1/2"},
        {"e as brancas abandonaram.", "0-1"},
        {"As pretas abandonam", "1-0"},
        {"Abandonam as negras", "1-0"},
        {"e as brancas ganham", "1-0"},
        {"Vitória das pretas por abandono", "0-1"},
        {"as pretas perderam por tempo", "1-0"},
        {"Empate de comum acordo", "1/2-1/2"},
        {"Partida empatada (1x1)", "1/2-1/2"},
        {"as brancas ganham uma pedra", "*"},
        {"as pretas não abandonam", "*"},
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        char text[256];
        snprintf(text, sizeof text, "[GameType \"26\"] " MOVES " %s", FORMS[i][0]);
        expect_result(text, FORMS[i][1]);
        snprintf(text, sizeof text, "[GameType \"26\"] " MOVES "\n%s\n", FORMS[i][0]);
        expect_result(text, FORMS[i][1]);
        snprintf(text, sizeof text, "[GameType \"26\"] [Result \"%s\"] " MOVES, FORMS[i][0]);
        expect_result(text, FORMS[i][1]);
    }
}

TEST(in_pool_the_score_begins_with_the_first_player) {
    static const char *const GAMES[][2] = {
        {"[GameType \"23\"] " BY_BLACK "1-0", "0-1"},
        {"[GameType \"23,B,8,8,N1,0\"] [Result \"0-2\"] " BY_BLACK "0-1", "1-0"},
        {"[Variant \"Pool\"] [Result \"1-0\"] " BY_BLACK, "0-1"},
        {"[GameType \"23\"] [Result \"Black wins\"] " BY_BLACK "1-0", "0-1"},
        {"[GameType \"23\"] " BY_BLACK "White resigns", "0-1"},
        {"[GameType \"23\"] " BY_BLACK "1-1", "1/2-1/2"},
        {"[GameType \"23\"] 1. c3-d4 1-0", "1-0"},
        {"[GameType \"23,W,8,8,N2,0\"] [FEN \"B:W21-32:B1-12\"] " BY_BLACK "1-0", "1-0"},
        // The final position shows whose points these are.
        {"[GameType \"23\"] [FEN \"B:Wc3:Bd4\"] 1. d4xb2 1-0", "0-1"},
        {"[GameType \"23\"] [FEN \"B:Wc3:Bd4\"] 1. d4xb2 0-1", "0-1"},
        // So do words that name a colour.
        {"[GameType \"23\"] " BY_BLACK "Black resigns 1-0", "1-0"},
        {"[GameType \"23\"] " BY_BLACK "Black resigns 0-1", "1-0"},
        {"[GameType \"23\"] [Result \"0-1\"] " BY_BLACK "White resigns", "0-1"},
        {"[GameType \"23\"] [Result \"White wins\"] " BY_BLACK "1-0", "1-0"},
    };
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        expect_result(GAMES[i][0], GAMES[i][1]);
    }
}

TEST(a_result_that_contradicts_the_final_position_gets_a_warning) {
    assert_contains(
        digest(WHITE_TAKES_ALL "0-2"),
        "warning: the result 0-1 contradicts the final position, which is 1-0; the game "
        "may be giveaway");
    assert_contains(digest(WHITE_TAKES_ALL "Draw agreed"), "position, which is 1-0\n");
    assert_contains(digest("[Variant \"Giveaway\"]" WHITE_TAKES_ALL "1-0"), "which is 0-1\n");
    assert_contains(digest("[FEN \"W:Wa3:Bb4,c5\"] 1-0"), "which is 0-1");
    expect_result(WHITE_TAKES_ALL "2-0", "1-0");
    expect_result(WHITE_TAKES_ALL "*", "*");
    expect_result("[Variant \"Giveaway\"]" WHITE_TAKES_ALL "0-2", "0-1");
}

TEST(numbered_players_are_named_by_colour) {
    static const char *const GAMES[][2] = {
        {"[P1 \"anna\"] [P2 \"boris\"] [P2Elo \"1500\"] 1. c3-d4",
         "[White \"anna\"]\n[Black \"boris\"]\n[BlackElo \"1500\"]"},
        {"[P1 \"anna\"] [GameType \"23\"] " BY_BLACK, "[Black \"anna\"]"},
        {"[P1 \"nick\"] [White \"Anna\"] [P12 \"x\"] 1. c3-d4",
         "[P1 \"nick\"]\n[White \"Anna\"]\n[P12 \"x\"]"},
    };
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        PdnGame game = pdn_from_text(GAMES[i][0]);
        assert_contains(pdn_text_of(&game), GAMES[i][1]);
        pdn_game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brazilian_scores_and_closing_words_are_read),
        cmocka_unit_test(in_pool_the_score_begins_with_the_first_player),
        cmocka_unit_test(a_result_that_contradicts_the_final_position_gets_a_warning),
        cmocka_unit_test(numbered_players_are_named_by_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
