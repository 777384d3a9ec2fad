#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "support/pdn_text.h"

#define TAGS "[White \"Иванов\"]\n[Result \"1-0\"]\n\n"
#define MOVES "1. c3-d4 f6-e5 2. d4:f6 g7:e5"
#define FINAL "W:Wa3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,h6,e5\n"
#define GAME TAGS MOVES " 1-0\n\n"
#define DIGEST "4 1-0 Иванов: " FINAL
#define NO_BACKWARD_CAPTURE "[FEN \"W:Wd4:Be3,Kh8\"] 1. d4-c5 h8-a1" // legal in Czech draughts
#define HINT " (with no GameType tag, the game may be of other rules)"
#define UNTAGGED "4 * : " FINAL

static const char *digest(const char *text) { return pdn_digest(text, strlen(text)); }

TEST(every_way_of_typing_the_moves_gives_the_same_game) {
    static const char *const FORMS[] = {
        MOVES,
        "1.cd4 fe5 2.d:f6 ge5",
        "1. C3-D4 F6-E5 2. D4XF6 G7XE5 *",
        "1. с3–d4 f6—е5 2. d4хf6 g7×е5 2–0",
        "1.\u00A0c3 - d4\tf6-\ne5 2 .d4 : f6 g7:e5",
        "1. 22-18 11-15 2. 18x11 8x15 1-0",
        "c3d4 f6e5 d4f6 g7e5",
        "1 cd4, fe5; 2 df6, ge5.",
        "1. c3-d4! 1... f6-e5(?!) 2. d4:f6 $7 2. … g7:e5 !? +- 1-0 *",
        "1. c3-d4 f6-e5 2. d4:f6* g7:e5 3. - - 4. - -",
        "{a\n\n[b \"c\"]} 1. c3-d4\n% e3-f4\nf6-e5 (2. d4:f6) () 2. d4:f6 g7:e5",
        "1. c3-d4 (1. e3-f4 (1. a3-b4 1-0) b6-a5) f6-e5 2. d4:f6 g7:e5",
        "/FEN \"W:W21-32:B1-12\"/ 1. c3-d4 f6-e5 2. d4:f6 g7:e5\n\nБелые выиграли.\n",
        (MOVES " 1-0\r\n\x1A"),
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        char text[1024];
        snprintf(text, sizeof text, TAGS "%s\n" GAME, FORMS[i]);
        assert_string_equal(digest(text), DIGEST DIGEST);
    }
}

TEST(every_way_of_typing_the_tags_gives_the_same_game) {
    static const char *const FORMS[] = {
        "[ white   \" Иванов \" ][Result \"2-0\"]",
        "[White “Иванов”]\n\n[Result «1 – 0»]\n\n",
        "[White \"Иванов\"]\r[Result \"1:0\"]\r[GameType \"25\"]\r[FEN \"\"]\r",
        "[GameType \"25,W,8,8,A0,0\"]\n[Variant \"Russian\"]\n[Тур \"1\"]\n" TAGS,
        "Чемпионат клуба, 1-й тур\n==========\n\n" TAGS,
        "1. Партии 2024 года (8x8)\n12.05.2024\n-----\n* * *\n" TAGS,
        "Opening 1. cd4 fe5\n[round one]\n% remark\n{comment}\n" TAGS,
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        char text[1024];
        snprintf(text, sizeof text, "%s" MOVES " *\n%s" MOVES, FORMS[i], FORMS[i]);
        assert_string_equal(digest(text), DIGEST DIGEST);
    }
}

TEST(every_line_end_gives_the_same_game) {
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        const char *end = ENDS[i];
        char text[256];
        snprintf(text, sizeof text,
                 "[White \"Иванов\"]%s%s1. с3-d4 f6-е5 2. d4хf6 g7:е5 1-0%s1. a3-a5%s\x1A", end,
                 end, end, end);
        assert_contains(digest(text), DIGEST "line 4, game 2: move 1. a3-a5");
    }
    assert_string_equal(digest("\uFEFF" GAME "\x1A\uFEFF" GAME), DIGEST DIGEST);
}

TEST(every_control_character_is_read_as_a_space) {
    for (int code = 1; code < 0xA0; code = code == 0x1F ? 0x7F : code + 1) {
        char text[64];
        snprintf(text, sizeof text, "[White \"a%s%cb\"] " MOVES, code >= 0x80 ? "\xC2" : "", code);
        assert_string_equal(digest(text), code == '\t' ? "4 * a\tb: " FINAL : "4 * a b: " FINAL);
    }
}

TEST(every_form_of_a_result_is_read) {
    static const char *const FORMS[][2] = {
        {"2-0", "1-0"},   {"1-1", "1/2-1/2"},     {"0-2", "0-1"}, {"1-0", "1-0"},
        {"0—1", "0-1"},   {"1/2-1/2", "1/2-1/2"}, {"0-0", "0-0"}, {"½-½", "1/2-1/2"},
        {"½", "1/2-1/2"}, {"0,5-0,5", "1/2-1/2"}, {"*", "*"},     {"", "*"},
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        char text[256];
        char expected[256];
        snprintf(expected, sizeof expected, "4 %s : " FINAL, FORMS[i][1]);
        snprintf(text, sizeof text, MOVES " %s", FORMS[i][0]);
        assert_string_equal(digest(text), expected);
        snprintf(text, sizeof text, "[Result \"%s\"] " MOVES, FORMS[i][0]);
        assert_string_equal(digest(text), expected);
    }
}

TEST(games_are_told_apart_without_tags_or_results) {
    assert_string_equal(digest("Title\n" MOVES "\n" MOVES "\n\nSecond title\n" MOVES "\n" GAME),
                        UNTAGGED UNTAGGED UNTAGGED DIGEST);
    assert_string_equal(digest("[White \"A\"]\n[FEN \"W:Wa1:B\"]\n\n" GAME),
                        "0 * A: W:Wa1:B\n" DIGEST);
    assert_string_equal(digest("Only a title\n{and a comment} *\n"), "");
}

TEST(black_may_move_first_and_a_set_up_may_come_anywhere) {
    assert_string_equal(digest("[FEN \"B:Wa1:Bh8\"] 1. ... h8-g7 2. a1-b2"), "2 * : B:Wb2:Bg7\n");
    assert_string_equal(digest("[FEN \"B:Wa1:Bh8\"] 1... h8-g7"), "1 * : W:Wa1:Bg7\n");
    assert_contains(digest("1... f6-e5 2. c3-d4 e5:c3"), "3 * : W:");
    assert_string_equal(digest(MOVES "\n/FEN \"B:Wa1:Bh8\"/\n1... h8-g7"), "5 * : W:Wa1:Bg7\n");
}

static void expect_fault(const char *bad_game, const char *message) {
    char text[1024];
    char expected[1024];
    snprintf(text, sizeof text, GAME "%s\n\n" TAGS "{fine} " MOVES, bad_game);
    snprintf(expected, sizeof expected, DIGEST "%s\n" DIGEST, message);
    assert_string_equal(digest(text), expected);
}

TEST(a_bad_game_is_named_and_the_others_are_still_read) {
    expect_fault(TAGS "1. c3-d4 f6-e5\n2. a3-b4 e5:c3 1-0",
                 "line 10, game 2: move 2. a3-b4: a capture is compulsory: d4:f6" HINT);
    expect_fault("1. c3-z4 f6-e5",
                 "line 6, game 2: move 1. c3-z4: it is not a move like c3-d4, cd4 or d4:b6");
    expect_fault("c3-z4",
                 "line 6, game 2: move 1. c3-z4: it is not a move like c3-d4, cd4 or d4:b6");
    expect_fault("1. cd4\n\nzz 2. d4:f6",
                 "line 8, game 2: move 1... zz: it is not a move like c3-d4, cd4 or d4:b6");
    expect_fault("1. cd4 fe5 (1... c3-b4)",
                 "line 6, game 2: move 1... c3-b4 in a variation: there is no piece on c3");
    expect_fault("1. cd4 - 2. ab4",
                 "line 6, game 2: move 1... ab4: it follows a move that is not recorded");
    expect_fault("1. cd4 (1. ab4 1-0", "line 6, game 2: a variation is not closed with )");
    expect_fault("1. cd4 ) fe5", "line 6, game 2: \")\" closes no variation");
    expect_fault(TAGS "1. cd4 {so far\nfe5 1-0", "line 9, game 2: a comment is not closed with }");
    expect_fault("[Event \"Cup]\n" TAGS MOVES,
                 "line 6, game 2: the tag Event is not closed with \"]");
    expect_fault("[FEN \"W:Wa1:Ba1\"]\n1. a1-b2",
                 "line 6, game 2: bad FEN: two pieces stand on a1");
}

TEST(other_games_are_refused_by_name) {
    static const char *const CASES[][2] = {
        {"[GameType \"20\"] 1. 32-28", "10x10 international draughts (GameType \"20\")"},

        {"[GameType \"25,W,10,10,A0,0\"] " MOVES, "another board"},
        {"[GameType \"77\"] " MOVES, "other rules"},

        {"[FEN \"W:W31-50:B1-20\"] [GameType \"40\"] *", "Frisian"},
        {"[FEN \"W:W31-50:B1-20\"] *", "10x10"},
        {"1. 32-28 19-23", "10x10"},
        {"1. 34-29 19-23", "10x10"},
        {"1. d4-e5 g7-h6 2. j4-i5 h8-g7 3. i3-j4", "10x10"},
        {"[GameType \"25\"] 1. 11-15 23-19", "as in English checkers"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(digest(CASES[i][0]), "line 1, game 1: ");
        assert_contains(digest(CASES[i][0]), CASES[i][1]);
    }
}

TEST(an_untagged_game_that_breaks_a_rule_of_capture_may_be_of_other_rules) {
    assert_contains(digest(NO_BACKWARD_CAPTURE), "a capture is compulsory: d4:f2" HINT);
    assert_contains(digest("[GameType \"25\"]" NO_BACKWARD_CAPTURE), "compulsory: d4:f2\n");
    assert_contains(digest("[Variant \"Russian\"]" NO_BACKWARD_CAPTURE), "compulsory: d4:f2\n");
    assert_contains(digest("1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. c3-d4"), "no piece on c3\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_typing_the_moves_gives_the_same_game),
        cmocka_unit_test(every_way_of_typing_the_tags_gives_the_same_game),
        cmocka_unit_test(every_line_end_gives_the_same_game),
        cmocka_unit_test(every_control_character_is_read_as_a_space),
        cmocka_unit_test(every_form_of_a_result_is_read),
        cmocka_unit_test(games_are_told_apart_without_tags_or_results),
        cmocka_unit_test(black_may_move_first_and_a_set_up_may_come_anywhere),
        cmocka_unit_test(a_bad_game_is_named_and_the_others_are_still_read),
        cmocka_unit_test(other_games_are_refused_by_name),
        cmocka_unit_test(an_untagged_game_that_breaks_a_rule_of_capture_may_be_of_other_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
