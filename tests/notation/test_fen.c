#include "support/testing.h"

#include "base/numbers.h"
#include "notation/fen.h"

TEST(every_way_of_typing_a_fen_gives_the_same_position) {
    static const char *const FORMS[][2] = {
        {"W:Wa1,Kc3:Bb6,e7", "W:WKc3,a1:Be7,b6"},
        {"W:Bb6,e7:Wa1,Kc3.", "W:WKc3,a1:Be7,b6"},
        {" w : w A1 , k C3 : b B6, E7, \r\n", "W:WKc3,a1:Be7,b6"},
        {"W:W29,K22:B09,7:H0:F1", "W:WKc3,a1:Be7,b6"},
        {"\"W:Wa1,Kc3:Bb6,e7\"", "W:WKc3,a1:Be7,b6"},
        {"W:Wа1,Кс3:Вb6,\u00A0Е7", "W:WKc3,a1:Be7,b6"}, // Cyrillic letters
        {"B:W31–32:BK1—2", "B:We1,g1:BKb8,Kd8"},
        {"[FEN \"W:Wa1,Kc3:Bb6,e7\"]", "W:WKc3,a1:Be7,b6"},
        {" [fen “W:Wa1:Bb6.”]\n", "W:Wa1:Bb6"},
        {"[FEN W:Wa1:Bb6]", "W:Wa1:Bb6"},
        {"/FEN \"W:Wa1:Bb6\"/", "W:Wa1:Bb6"},
        {"FEN: W:Wa1:Bb6", "W:Wa1:Bb6"},
        {"W:Wa1", "W:Wa1:B"},
        {"W:Wa1-e1:Bb6:H4:F12", "W:Wa1,c1,e1:Bb6"},
        {"W:BKb6:H0:F1", "W:W:BKb6"},
        {"B:W:Bh8", "B:W:Bh8"},
        {"B:Wa1:B.", "B:Wa1:B"},
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const Position position = position_from(FORMS[i][0]);
        assert_string_equal(fen_of(&position).text, FORMS[i][1]);
    }
    const Position numeric = position_from("W:W21-32:B1-12");
    const Position start = position_start(RUSSIAN);
    assert_true(position_equal(&numeric, &start));
}

TEST(a_bad_fen_is_named_and_changes_nothing) {
    static const char *const CASES[][2] = {
        {"", "expected W or B at the end"},
        {"W", "expected a colon"},
        {"W:Wa1:", "expected W or B at the end"},
        {"?:Wa1:Bb6", "put W or B"},
        {"W:Wa2:Bb6", "expected a dark square, a1 to h8 at \"a2:Bb6\""},
        {"W:Wa", "expected a dark square"},
        {"W:W\xD0", "expected a dark square"},
        {"W:W0:B1", "1 to 32"},
        {"W:W99999999999999:B1", "1 to 32"},
        {"W:W31-50:B1-20", "10x10"},
        {"W:W30-21:B1", "runs backwards"},
        {"W:Wa1:Ba1", "two pieces stand on a1"},
        {"W:Wa1:Wc1", "White's pieces are listed twice"},
        {"W:Wa1 c1:Bb6", "expected a comma"},
        {"W:Wa1:Bb6:Wc1", "no third list"},
        {"W:Wb4,e5,f4:b6,e7,h4", "a letter may be missing at \"b6,e7,h4\""},
        {"W:Wb4,5,f4:Bb6", "a letter may be missing at \"5,f4:Bb6\""},
        {"W:Wb4:BK6", "a letter may be missing at \"6\""},
        {"W:W21,22,B2,4", "mixes names and numbers"},
        {"W:Wb4:Bb6,e7:h4", "no third list"},
        {"W:Wb4:Bb8:h4:f6", "no third list"},
        {"W:Wb4,e5:f4", "expected W or B at \"f4\""},
        {"W:Wd4-c3:Bb6", "the range d4-c3 leaves its rank"},
        {"W:Wa1:Bb6. and", "nothing more"},
    };
    const Position before = position_start(RUSSIAN);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Position position = before;
        Error error;
        assert_false(parse_fen(RUSSIAN, CASES[i][0], &position, &error));
        assert_contains(error.text, CASES[i][1]);
        assert_true(position_equal(&position, &before));
    }
}

TEST(no_lost_character_but_a_crown_gives_another_position) {
    Random random = random_seeded(4);
    for (int i = 0; i < 300; i++) {
        const Position position = random_position(&random, 1 + i % 5, 1 + i % 7, 30);
        const FenText fen = fen_of(&position);
        for (size_t at = 0; fen.text[at] != '\0'; at++) {
            char typed[sizeof fen.text];
            snprintf(typed, sizeof typed, "%.*s%s", (int)at, fen.text, fen.text + at + 1);
            Position read;
            if (fen.text[at] != 'K' && parse_fen(RUSSIAN, typed, &read, NULL)) {
                fail_msg("%s is read as %s", typed, fen_of(&read).text);
            }
        }
    }
}

TEST(a_fen_that_may_be_cut_short_gets_a_warning) {
    static const char *const CASES[][2] = {
        {"W:Wb4,e5", "the FEN lists the pieces of one side only"}, {"W:Wb4,e5:B", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Setup setup;
        char chars[ERROR_TEXT_SIZE];
        Text warnings = text_in(chars, sizeof chars);
        assert_true(parse_setup(RUSSIAN, CASES[i][0], USUAL_NUMBERING, &setup, NULL));
        warn_of_setup(&warnings, &setup);
        assert_string_equal(chars, CASES[i][1]);
    }
}

TEST(any_position_survives_a_round_trip) {
    Random random = random_seeded(3);
    for (int i = 0; i < 5000; i++) {
        const Position position =
            random_position(&random, random_below(&random, 17), random_below(&random, 17), i % 101);
        const Position again = position_from(fen_of(&position).text);
        assert_true(position_equal(&again, &position));
    }
    const Position full_of_kings = random_position(&random, 16, 16, 100);
    const Position again = position_from(fen_of(&full_of_kings).text);
    assert_true(position_equal(&again, &full_of_kings));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_typing_a_fen_gives_the_same_position),
        cmocka_unit_test(a_bad_fen_is_named_and_changes_nothing),
        cmocka_unit_test(no_lost_character_but_a_crown_gives_another_position),
        cmocka_unit_test(a_fen_that_may_be_cut_short_gets_a_warning),
        cmocka_unit_test(any_position_survives_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
