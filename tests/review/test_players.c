#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "review/players.h"

static bool is_same(const char *one, const char *other) {
    return strcmp(name_key(one).text, name_key(other).text) == 0;
}

TEST(only_the_way_of_writing_a_name_may_differ) {
    assert_true(is_same("Коган М", "КОГАН М."));
    assert_true(is_same("Романов В.А.", "В. А. Романов"));
    assert_true(is_same("Семёнов,\u00A0Пётр", "петр семенов"));
    assert_true(is_same("Šulc", "sulc"));
    assert_false(is_same("Романов В.А.", "Романов А.В."));
    assert_false(is_same("Романов В.А.", "Романов В."));
    assert_false(is_same("Иванов", "Ivanov"));
    assert_false(is_same("王伟", "王芳"));
    assert_string_equal(name_key(" ? ").text, "");
}

TEST(a_typed_name_fits_exactly_or_by_words_or_in_part) {
    static const struct {
        const char *typed;
        const char *name;
        NameFit fit;
    } CASES[] = {
        {"блиндер б", "Блиндер Б.", FIT_EXACT},
        {"Blinder B.", "Блиндер Б.", FIT_WORDS},
        {"Блиндер", "Блиндер Б.", FIT_WORDS},
        {"Борис Блиндер", "Блиндер Б.", FIT_WORDS},
        {"Блиндер Б", "Борис Блиндер", FIT_WORDS},
        {"Романов В", "Романов В.Н.", FIT_WORDS},
        {"Блин", "Блиндер Б.", FIT_PART},
        {"Ivanov", "Ivanova", FIT_PART},
        {"王", "王伟", FIT_PART},
        {"Блиндер С", "Блиндер Б.", FIT_NONE},
        {"Романов А.В.", "Романов В.А.", FIT_NONE},
        {"Борис", "Блиндер Б.", FIT_NONE},
        {"王伟", "王芳", FIT_NONE},
        {"?", "?", FIT_NONE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (name_fit(CASES[i].typed, CASES[i].name) != CASES[i].fit) {
            fail_msg("%s and %s", CASES[i].typed, CASES[i].name);
        }
    }
}

TEST(a_name_means_a_player_only_if_nobody_else_fits_as_well) {
    static const char *const NAMES[] = {"Ivanova",   "Ivanov P.", "?",
                                        "Petrov S.", "ivanov p",  "Petrov V."};
    Roster roster = {0};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_true(roster_add(&roster, NAMES[i]));
    }
    assert_int_equal(roster.count, 4);
    assert_string_equal(roster_match(&roster, "Иванов").meant->name, "Ivanov P.");
    assert_int_equal(roster_match(&roster, "Ivanov").meant->games, 2);
    assert_null(roster_match(&roster, "Petrov").meant);
    assert_int_equal(roster_match(&roster, "Petrov").count, 2);
    assert_int_equal(roster_match(&roster, "Sokov").count, 0);
    roster_free(&roster);
}

// Any bytes, also where a long name is cut within a letter.
TEST(any_name_fits_itself_or_has_no_words) {
    static const char *const PIECES[] = {"a",    "Я",        "ё",  ".",    " ",
                                         "\xC2", "\xE2\x80", "王", "\xFF", "ъ"};
    Random random = random_seeded(29);
    for (int i = 0; i < 2000; i++) {
        char name[1024];
        Text text = text_in(name, sizeof name);
        for (int left = random_below(&random, i % 10 == 0 ? 300 : 8); left > 0; left--) {
            text_add(&text, PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        assert_int_equal(name_fit(name, name), name_key(name).text[0] ? FIT_EXACT : FIT_NONE);
        assert_int_not_equal(name_fit("zz", name), FIT_EXACT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_way_of_writing_a_name_may_differ),
        cmocka_unit_test(a_typed_name_fits_exactly_or_by_words_or_in_part),
        cmocka_unit_test(a_name_means_a_player_only_if_nobody_else_fits_as_well),
        cmocka_unit_test(any_name_fits_itself_or_has_no_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
