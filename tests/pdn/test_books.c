// Games as books, sites and people write them, where that is not as the standard asks.
#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "support/pdn_text.h"

#define SET_UP "[FEN \"W:Wc3,h2:Bf6,a7\"]\n"
#define MOVES SET_UP "1. c3-d4 f6-e5 2. d4:f6"
#define FINAL " : B:Wf6,h2:Ba7\n"
#define NEXT "[White \"Next\"] [FEN \"W:Wa1:Bh8\"] *"
#define NEXT_DIGEST "0 * Next: W:Wa1:Bh8\n"

static const char *digest(const char *text) { return pdn_digest(text, strlen(text)); }

static const char *digest_between(const char *head, const char *text, const char *tail) {
    char whole[1024];
    snprintf(whole, sizeof whole, "%s%s%s", head, text, tail);
    return digest(whole);
}

static void expect_written(const char *text, const char *part) {
    PdnGame game = pdn_from_text(text);
    assert_contains(pdn_text_of(&game), part);
    pdn_game_free(&game);
}

TEST(a_game_may_end_with_a_sign_or_words) {
    static const char *const ENDINGS[][2] = {
        {"X", "1-0"},
        {" х.", "1-0"},
        {"! ×", "1-0"},
        {"\nX.", "1-0"},
        {"x 1-0", "1-0"},
        {"X\nBlack resigned", "1-0"},
        {"X draw", "1/2-1/2"},
        {"±", "*"},
        {" ∓", "*"},
        {"⩲", "*"},
        {" ∞", "*"},
        {"+–", "*"},
        {"=", "*"},
        {"⁉", "*"},
        {", и чёрные сдались.", "1-0"},
        {". БЕЛЫЕ СДАЛИСЬ", "0-1"},
        {" — ничья", "1/2-1/2"},
        {" - Black resigns", "1-0"},
        {": Black lost on time", "1-0"},
        {" and White won.", "1-0"},
        {"\nDraw agreed.", "1/2-1/2"},
        {" (Победа белых)", "1-0"},
        {" 2... Black resigns", "1-0"},
        {"\nСоперники согласились на ничью. Жаль!", "1/2-1/2"},
        {"\n\nЧерные сдались ввиду 2... a7-b6 3. f6-g7", "1-0"},
        {" Ничья (1:1)", "1/2-1/2"},
        {" Результат: 2:0", "1-0"},
        {" (0-1)", "0-1"},
        {" [1-0]", "1-0"},
        {" 1:1", "1/2-1/2"},
        {", after which Black resigned", "1-0"},
        {" Белые сдались бы", "*"},
        {" if White resigned", "*"},
        {" (X)", "*"},
        {" +:-", "1-0"},
        {" -:+", "0-1"},
        {" =:=", "1/2-1/2"},
        {" 1-0. Black resigned", "1-0"},
        {" и т. д.", "*"},
        {" etc.", "*"},
        {" с выигрышем", "*"},
        {" 2... resigns", "*"},
        {" White wins a piece", "*"},
        {" Draw refused", "*"},
        {" Ничья?", "*"},
        {" Белые выиграли бы", "*"},
    };
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        char expected[256];
        snprintf(expected, sizeof expected, "3 %s" FINAL, ENDINGS[i][1]);
        assert_string_equal(digest_between(MOVES, ENDINGS[i][0], ""), expected);
        snprintf(expected, sizeof expected, "3 %s" FINAL NEXT_DIGEST, ENDINGS[i][1]);
        assert_string_equal(digest_between(MOVES, ENDINGS[i][0], "\n" NEXT), expected);
    }
    assert_string_equal(digest(SET_UP "1. 22-18 11-15 2. 18x11x 1-0"), "3 1-0" FINAL);
}

TEST(closing_words_stay_with_their_game) {
    expect_written(MOVES "X. Чёрные сдались (время).", "d4:f6 {X} {Чёрные сдались (время).} *");
    expect_written(MOVES " 1-0 well played", "{well played} *");
    expect_written(MOVES " 1-0\nBlack resigned.\n" NEXT, "{Black resigned.} *");
    expect_written(MOVES " Лучше (2. d4:f6 ±)", "{Лучше} (2. d4:f6 {±})");
    assert_string_equal(digest(MOVES "\n\nWhite wins\n" NEXT), "3 *" FINAL NEXT_DIGEST);
    assert_string_equal(digest(MOVES " *\nWhite wins\n" NEXT), "3 *" FINAL NEXT_DIGEST);
    assert_string_equal(digest(MOVES "\n\nX турнир\n" NEXT), "3 *" FINAL NEXT_DIGEST);
    assert_string_equal(digest(SET_UP "1. c3-d4!X f6-e5 Ничья\n2. d4:f6"), "3 *" FINAL);
}

TEST(a_slip_in_the_last_move_is_not_taken_for_words) {
    static const char *const SLIPS[] = {"ab",         "a7-b",      "a7-z6",
                                        "фи6",        "5-9z",      "ab Black resigned",
                                        "then a7-b6", "2... oops", "[White Ivanov]"};
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        assert_contains(digest_between(MOVES " ", SLIPS[i], ""), "it is not a move");
    }
}

TEST(a_result_tag_may_be_a_sign_or_words) {
    static const char *const FORMS[][2] = {{"Ничья", "3 1/2-1/2"}, {"=", "3 1/2-1/2"},
                                           {"+/-", "3 1-0"},       {"Black wins", "3 0-1"},
                                           {"-:-", "3 0-0"},       {"отложена", "3 *"}};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        assert_contains(digest_between("[Result \"", FORMS[i][0], "\"]" MOVES), FORMS[i][1]);
    }
    assert_string_equal(digest("[Result \"0-2\"]" MOVES " 2-0"),
                        "3 0-1" FINAL
                        "warning: the moves end with 2-0, but the Result tag's 0-1 is kept\n");
}

TEST(a_line_of_moves_is_no_title_however_many_words_end_it) {
    assert_contains(digest("1. cd4 fe5 2. d:f6 g:e5 и через два или три хода белые сдались"),
                    "4 0-1 : ");
}

TEST(a_semicolon_opens_a_comment_unless_it_separates_moves) {
    static const char *const FORMS[] = {
        "1. c3-d4 f6-e5 ; 1-0 soon {really\n2. d4:f6",
        "1. c3-d4 f6-e5;ошибка\n2. d4:f6",
        "1. c3-d4 f6-e5 ; 1... f6-g5 is better\n2. d4:f6",
        "; notes\n1. c3-d4\n; 1... f6-g5\nf6-e5 2. d4:f6 ; the end",
        "1. c3-d4 f6-e5; 2. d4:f6 и т.д.",
        "1. c3-d4 ; f6-e5 ;\n2. d4:f6;",
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        assert_string_equal(digest_between(SET_UP, FORMS[i], ""), "3 *" FINAL);
    }
    assert_string_equal(digest(SET_UP "1. c3-d4 f6-e5 ; 2. d4:f6 White wins"), "3 1-0" FINAL);
    assert_string_equal(digest(SET_UP "1. c3-d4 f6-e5 ; 2. d4:f6 1-0 Иванов"), "3 1-0" FINAL);
    expect_written(MOVES " ; forced", "d4:f6 {forced} *");
}

#define TWO_ROUTES "[GameType \"25\"][FEN \"W:We1:Bd2,f2,d4,f4,f6\"]\n1. e1:g7 "
#define ONE_JUMP_OR_FOUR "[FEN \"W:WKc1,h2:Bb2,b4,d4,f4,h8\"] 1. c1:g5 "

TEST(later_moves_settle_a_short_move) {
    assert_string_equal(digest(TWO_ROUTES "d2-c1"), "2 * : W:Wg7:Bd4,Kc1\n");
    expect_written(TWO_ROUTES "{then} f4-g3 (1... f2-g1) 2. g7-h8",
                   "1. e1:c3:e5:g7 {then} 1... f4-g3");
    expect_written("[FEN \"W:Wc3,Kc5:Bh6\"] 1. cd4 hg5 2. c3-b4", "1. c5-d4 h6-g5 2. c3-b4");
    expect_written(ONE_JUMP_OR_FOUR "h8-g7 2. g5-c1 g7-h6 3. c1-a3", "1. c1:a3:c5:e3:g5 h8-g7");
    assert_null(strstr(digest(ONE_JUMP_OR_FOUR "b2-a1"), "warning"));
}

TEST(a_short_move_that_nothing_settles_is_named) {
    assert_contains(digest(TWO_ROUTES "\n*"),
                    "line 2, game 1: move 1. e1:g7: it is ambiguous, and could be e1:");
    assert_contains(digest("[FEN \"W:Wc3,Kc5:Bh8\"] 1. c3-b4 (1. cd4) h8-g7"),
                    "cd4 in a variation: it is ambiguous");
    assert_contains(digest(TWO_ROUTES "d2-c1\n2. a1-b2"), "line 3, game 1: move 2. a1-b2: ");
    assert_contains(digest(ONE_JUMP_OR_FOUR "h8-g7"),
                    "Bg7,b4,d4,b2\nwarning: move 1. c1:g5: it is ambiguous");
}

TEST(a_man_set_up_on_its_last_rank_is_a_king) {
    assert_string_equal(digest("[FEN \"W:Wb8,c1:Bg1\"] 1. b8-f4"),
                        "1 * : B:WKf4,c1:BKg1\n"
                        "warning: the man on b8 stands on its last rank, and is read as a king; "
                        "the man on g1 stands on its last rank, and is read as a king\n");
    assert_contains(digest(MOVES " /FEN \"W:Wh8:Bb8\"/"), "W:WKh8:Bb8\nwarning: the man on h8");
}

TEST(the_first_move_tells_a_side_that_the_fen_does_not) {
    assert_string_equal(digest("[FEN \"?:Wa1:Bh8\"] 1. a1-b2"), "1 * : B:Wb2:Bh8\n");
    expect_written("[FEN \"?:Wa1:Bh8\"] 1. h8-g7 2. a1-b2", "\"B:Wa1:Bh8\"]");
    assert_string_equal(digest("[FEN \"?:Wc3:Bc5\"] 1... cd4"), "1 * : W:Wc3:Bd4\n");
    expect_written(MOVES " /FEN \"?:Wa1:Bh8\"/ a1-b2", "/FEN \"W:Wa1:Bh8\"/ 3. a1-b2");
    assert_contains(digest("[FEN \"?:Wa1:Bh8\"] *"), "warning: the FEN does not say who");
}

TEST(the_game_type_says_where_square_1_is) {
    static const char *const FORMS[] = {
        "[GameType \"25,W,8,8,N0,0\"][FEN \"W:W10,8:B23,25\"] 1. 10-14 23-19 2. 14x23",
        "[FEN \"W:W10,8:B23,25\"][GameType \"25, W, 8, 8, N0\"] 1. c3-d4 23-19 2. 14x23",
        "[GameType \"25,W,8,8,N1,0\"][FEN \"W:W11,5:B22,28\"] 1. 11-15 22-18 2. 15x22",
        "[GameType \"25,W,8,8,N3,0\"][FEN \"W:W23,25:B10,8\"] 1. 23-19 10-14 2. 19x10",
        "[GameType \"25,W,8,8,N2,1\"][FEN \"W:W23,25:B10,8\"] 1. 23-19 10-14 2. 19x10",
        ("[GameType \"25,B,8,8,N1,0\"]" SET_UP "1. 22-18 11-15 2. 18x11"),
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        assert_string_equal(digest(FORMS[i]), "3 *" FINAL);
    }
    assert_contains(digest("[GameType \"25,W,8,8,N0,0\"][FEN \"W:W3-5:B32\"] *"),
                    "W:Wb2,e1,g1:Bh8");
    assert_contains(digest("[GameType \"25,W,8,8,N0,0\"] 1. 22-18"), "makes a1 square 1");
}

TEST(other_rules_are_refused_in_any_wording) {
    static const char *const CASES[][2] = {
        {"[Rules \"International\"]", "10x10"},
        {"[GameType \"Czech rules\"]", "Czech"},
        {"[Вид шашек \"столбовые\"]", "column"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *refusal = digest_between(CASES[i][0], "\n", MOVES);
        assert_contains(refusal, CASES[i][1]);
        assert_contains(refusal, "which Ganymede does not play");
    }
}

TEST(rules_that_may_be_other_get_a_warning) {
    static const char *const DOUBTFUL[] = {"[Event \"Первенство по обратным шашкам\"]",
                                           "[Event \"Кубок по обратным русским шашкам\"]",
                                           "[Event \"Reverse draughts cup\"]",
                                           "[Event \"Torneio de perde-ganha\"]",
                                           "[Event \"Campeonato Brasileiro de Damas\"]",
                                           "[Variant \"Killer\"]",
                                           "[Variant \"Russian, huffing\"]",
                                           "[Event \"Кубок по поддавкам\"]",
                                           "[Event \"Brazilian Draughts Cup\"]",
                                           "[Rules \"Russian, 100 minutes\"]",
                                           "[Правила \"русские шашки, международный турнир\"]",
                                           "Бразильские шашки"};
    static const char *const OURS[] = {"[Variant \"Русские шашки (64)\"]",
                                       "[Event \"Обратная связь\"]",
                                       "[Variant \"Damas russas\"]",
                                       "[Variant \"From Position\"]",
                                       "[Variant \"?\"]",
                                       "[Event \"Brazilian Open\"]",
                                       "[Event \"Liverpool draughts club\"]",
                                       "[Black \"Поддавкин\"]"};
    for (int i = 0; i < COUNT_OF(DOUBTFUL); i++) {
        assert_contains(digest_between(DOUBTFUL[i], "\n", MOVES), "may name other rules");
    }
    for (int i = 0; i < COUNT_OF(OURS); i++) {
        assert_string_equal(digest_between(OURS[i], "\n", MOVES), "3 *" FINAL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_may_end_with_a_sign_or_words),
        cmocka_unit_test(closing_words_stay_with_their_game),
        cmocka_unit_test(a_slip_in_the_last_move_is_not_taken_for_words),
        cmocka_unit_test(a_result_tag_may_be_a_sign_or_words),
        cmocka_unit_test(a_line_of_moves_is_no_title_however_many_words_end_it),
        cmocka_unit_test(a_semicolon_opens_a_comment_unless_it_separates_moves),
        cmocka_unit_test(later_moves_settle_a_short_move),
        cmocka_unit_test(a_short_move_that_nothing_settles_is_named),
        cmocka_unit_test(a_man_set_up_on_its_last_rank_is_a_king),
        cmocka_unit_test(the_first_move_tells_a_side_that_the_fen_does_not),
        cmocka_unit_test(the_game_type_says_where_square_1_is),
        cmocka_unit_test(other_rules_are_refused_in_any_wording),
        cmocka_unit_test(rules_that_may_be_other_get_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
