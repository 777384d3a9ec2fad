#include "base/numbers.h"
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

TEST(moves_lead_to_the_position_however_they_are_typed) {
    static const char *const FORMS[] = {"c3-d4 b6-a5", " 1. cd4, ba5 ", "1.22-18\n1...9-13",
                                        "с3–d4!\xC2\xA0"
                                        "B6A5"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        child_expect(RUN("", "analyse", "--json", "--depth", "1", "--moves", FORMS[i]),
                     "\"fen\":\"W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:"
                     "Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5\"");
    }
    EXPECT_REFUSAL("--moves, at Black's move 1: cannot play \"b6-b4\"", "analyse", "--moves",
                   "c3-d4 b6-b4");
    EXPECT_REFUSAL("White's move 2: \"x\" is not a move", "analyse", "B:Wa1:Bh8", "--moves",
                   "hg7 x");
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

TEST(proofs_are_told_from_estimates) {
    Child *analysis = RUN("", "analyse", "W:WKa1,Kc1,Ke1:BKb8", "--lines", "32", "--depth", "4");
    assert_contains(child_expect(analysis, "Winning moves: "), "a1-d4 in 11, ");
    child_expect(analysis, "Drawing moves: a1-e5, c1-f4, e1-g3");
    child_expect(analysis, "21       draw  ");
    child_expect(analysis, "(win in 11)");

    analysis = RUN("", "analyse", "W:WKa1:BKb8", "--json", "--depth", "4");
    const char *result = child_expect(analysis, "\"type\":\"result\"");
    assert_contains(result, "\"line\":{\"score\":0,\"wdl\":[0,1000,0],");
    assert_contains(result, "\"exact\":\"draw\"},\"table_lines\":[{");
    assert_contains(result,
                    "\"loss_plies\":2,\"wdl\":[0,0,1000],\"pv\":[\"a1-e5\"],\"exact\":\"loss\","
                    "\"timing\":\"in_time\"");
    assert_int_equal(child_count(RUN("", "analyse", "--json", "--depth", "6"), "exact"), 0);

    analysis = RUN("", "analyse", "W:WKa1,Kc1,Ke1:BKb8", "--json", "--moves",
                   "c1d2 b8a7 d2c1 a7b8 c1d2 b8a7 d2c1");
    assert_contains(
        child_expect(analysis, "\"type\":\"result\""),
        "\"exact\":\"loss\",\"timing\":\"late\",\"draw_rule\":\"threefold repetition\"");
    analysis = RUN("", "analyse", "W:WKa1,Kc1,Ke1:BKb8", "--json", "--moves",
                   "c1d2 b8a7 d2c1 a7b8 c1d2 b8a7 d2c1 a7b8");
    child_expect(analysis, "\"drawn_by\":\"threefold repetition\"");
}

TEST(every_move_is_rated_on_request) {
    static const char FEN[] = "B:Wa5,b4,f4,h4,a3,e3,d2,e1:Bb8,d8,f8,c7,d6,h6,c5,c3";
    Child *analysis = RUN("", "analyse", "W:WKd2,Kc1,Ke1:BKh8", "--rate", "--nodes", "2000");
    assert_contains(child_expect(analysis, "d2-a5  holds"), " 4/7 ");
    assert_contains(child_expect(analysis, "d2-b4  holds"), " 5/7 ");
    child_expect(analysis, "d2-a5  The natural h8-");
    analysis = RUN("", "analyse", "W:WKa1:BKb8", "--rate", "--infinite", "--json");
    const char *result = child_expect(analysis, "{\"type\":\"result\"");
    assert_contains(result, "\"exact\":\"draw\",\"replies\":7,\"replies_that_hold\":6,");
    assert_contains(result, "{\"move\":\"a1-e5\",\"rating\":\"loses\",");
    child_expect(RUN("", "analyse", "W:Wa3:Bb4,c5", "--rate", "--json"), "\"moves\":[]}");
    RUN("", "analyse", FEN, "--store", "kept.db", "--nodes", "1000");
    child_expect(RUN("", "analyse", FEN, "--store", "kept.db", "--nodes", "300"),
                 "Nodes for each move: 1000.");
    // Even the quickest rating of these replies takes seconds.
    analysis = START("analyse", "W:WKa1,Kc1,Ke1,Kg1,Kh2,Ka3:BKb8,Kd8,Kh6,Ka7,Kh4", "--rate",
                     "--time", "0.01", "--json");
    assert_int_equal(child_finish(analysis), 0);
    assert_contains(analysis->complaints, "stopped before the replies were rated");
    result = child_expect(analysis, "{\"type\":\"result\"");
    assert_contains(result, "{\"move\":\"a1-b2\",\"rating\":");
    assert_int_equal(child_count(analysis, "replies_that_hold"), 0);
    EXPECT_REFUSAL("--rate takes every move", "analyse", "--rate", "--depth", "3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(people_see_the_board_and_the_lines),
        CONVERSATION(programs_get_a_json_object_on_each_line),
        CONVERSATION(moves_lead_to_the_position_however_they_are_typed),
        CONVERSATION(options_come_from_flags_and_tables_from_a_folder),
        CONVERSATION(mistakes_are_refused),
        CONVERSATION(proofs_are_told_from_estimates),
        CONVERSATION(every_move_is_rated_on_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
