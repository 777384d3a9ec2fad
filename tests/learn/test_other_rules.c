// The lessons on the rules, under rows that no game has yet.
#include "games/trial_rows.h"
#include "learn/lesson.h"
#include "support/testing.h"

// The keys of the lessons that a game is given, each of whose lines must be legal in it.
static Formatted taught_in(Variant variant) {
    Formatted keys;
    Text text = text_in(keys.text, sizeof keys.text);
    Lesson lesson;
    for (int i = 0; lesson_at(variant, i, &lesson) && lesson.section == SECTION_RULES; i++) {
        text_print(&text, "%s:%d ", lesson.key, step_count(&lesson));
        for (int j = 0; j < step_count(&lesson); j++) {
            Drill drill;
            Error error;
            if (!drill_of(variant, &lesson.steps[j], &drill, &error)) {
                fail_msg("%s, step %d: %s", lesson.key, j + 1, error.text);
            }
        }
    }
    return keys;
}

TEST(a_game_is_taught_only_the_rules_that_it_has) {
    assert_string_equal(taught_in(LOSING_ENGLISH).text,
                        "moves:3 captures:3 chains:1 choice:1 kings:1 crowning:1 goal:2 draws:2 ");
    assert_contains(taught_in(LOSING_RUSSIAN).text, "chains:1 kings:4 majority:2 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_taught_only_the_rules_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
