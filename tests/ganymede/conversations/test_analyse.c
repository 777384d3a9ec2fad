#include "base/platform.h"
#include "program.h"

TEST(people_see_the_board_and_the_lines) {
    Child *analysis = RUN("", "analyse", "--depth", "6", "--lines", "4");
    child_expect(analysis, " 1  w     w     w     w");
    child_expect(analysis, "White to move");
    child_expect(analysis, "depth 6/");
    assert_contains(child_expect(analysis, " 4  "), "0.");
    child_expect(analysis, "Best move: ");
    assert_int_equal(child_count(analysis, "\x1B"), 0);
    child_expect(RUN("", "analyse", "W:Wa3:Bb4,c5"), "White has no legal move");
}

TEST(programs_get_a_json_object_on_each_line) {
    Child *analysis = RUN("", "analyse", "W:Wa1,b2,c3:Be5", "--json", "--depth", "6");
    assert_contains(child_expect(analysis, "{\"type\":\"info\",\"depth\":"),
                    "\"lines\":[{\"score\":");
    assert_contains(child_expect(analysis, "{\"type\":\"result\",\"fen\":\"W:Wc3,b2,a1:Be5\""),
                    "\"move\":\"c3-d4\",\"line\":{\"score\":31997,\"win_plies\":3,"
                    "\"wdl\":[1000,0,0],\"pv\":[\"c3-d4\",");
    assert_int_equal(child_count(analysis, "{\"type\""), child_count(analysis, "}\n"));
    assert_int_equal(child_count(analysis, "}\n"), child_count(analysis, "\n"));
    child_expect(RUN("", "analyse", "--json", "W:Wa3:Bb4,c5"), "\"move\":null");
}

TEST(options_come_from_flags_and_tables_from_a_folder) {
    assert_true(folder_create("tables"));
    child_expect(RUN("uci\n", "uci", "--option", "hash=3"), "name Hash type spin default 3 ");
    assert_contains(child_expect(RUN("uci\n", NULL), "name Tables"), "tables");
    child_expect(RUN("", "options"), "Hash=32 ");
}

TEST(mistakes_are_refused) {
    EXPECT_REFUSAL("bad FEN", "analyse", "W:Wa2:Bb6");
    EXPECT_REFUSAL("--option takes NAME=VALUE", "analyse", "--option", "Hash");
    EXPECT_REFUSAL("there is no option \"Хэш\"", "analyse", "--option", "Хэш=1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(people_see_the_board_and_the_lines),
        CONVERSATION(programs_get_a_json_object_on_each_line),
        CONVERSATION(options_come_from_flags_and_tables_from_a_folder),
        CONVERSATION(mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
