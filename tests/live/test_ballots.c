#include <string.h>

#include "live/ballots.h"
#include "notation/fen.h"
#include "support/testing.h"

#define FIRST "W:Wc3,a1:Bb8,Kh8"
#define SECOND "B:Wc3:Bb8"

static bool list_ballot(const Ballot *ballot, void *list, Error *error) {
    (void)error;
    text_print(list, "%s=%s ", ballot->name.text, fen_of(&ballot->position).text);
    return true;
}

// Each name and position, and then any fault.
static const char *reading_of(const char *text) {
    static char chars[1024];
    Text list = text_in(chars, sizeof chars);
    BallotReader reader = {RUSSIAN, list_ballot, .context = &list};
    int line;
    Error error;
    if (!read_ballots(&reader, text, &line, &error)) {
        text_print(&list, "line %d: %s", line, error.text);
    }
    return chars;
}

TEST(a_list_may_have_comments_indents_and_more_columns) {
    static const char BOTH[] = "1=" FIRST " 2=" SECOND " ";
    assert_string_equal(reading_of(FIRST "\n" SECOND "\n"), BOTH);
    assert_string_equal(reading_of("# note\r\n\r\n\t " FIRST " # why\r" SECOND), BOTH);
    assert_string_equal(reading_of(FIRST "\t0.31\n\"" SECOND "\"\t-0.2\n"), BOTH);
    assert_string_equal(reading_of(""), "");
}

TEST(a_table_names_its_rows) {
    assert_string_equal(reading_of("code\tFEN # ours\n\"Кол #2\"\t\"" FIRST "\"\n\t" SECOND),
                        "Кол #2=" FIRST " 2=" SECOND " ");
    assert_string_equal(reading_of("position\tcode\n" FIRST "\tA"), "1=" FIRST " ");
    assert_string_equal(reading_of("position\tfen\nKol\t" FIRST), "Kol=" FIRST " ");
}

TEST(a_fault_is_named_with_its_line) {
    static char long_line[MAX_BALLOT_LINE + 9];
    memset(long_line, 'w', sizeof long_line - 1);
    assert_contains(reading_of(FIRST "\r\n\r\nW:Wa2:Bb8\r\n"), "line 3: ");
    assert_contains(reading_of("code\tfen\n1-I\n"), "line 2: the row has no column 2");
    assert_contains(reading_of("code;fen\n"), "separated by tabs");
    assert_contains(reading_of("W:W:Bb8\n"), "the game is over");
    assert_contains(reading_of("W:Wa1:B\n"), "the game is over");
    assert_contains(reading_of(long_line), "line 1: not a line of text");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_may_have_comments_indents_and_more_columns),
        cmocka_unit_test(a_table_names_its_rows),
        cmocka_unit_test(a_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
