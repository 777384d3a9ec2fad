// The choice of game, wherever the program offers it.
#include <string.h>

#include "program.h"

// Only Brazilian rules forbid h4:f6 here.
#define TWO_CAPTURES "W:Wa3,h4:Bb4,d6,g5"
#define BLOCKED "W:Wa3:Bb4,c5"

TEST(the_flag_chooses_the_rules) {
    assert_contains(RUN("", "perft", "8")->transcript, "929899");
    assert_contains(RUN("", "perft", "8", "--variant", "Brazilian")->transcript, "907830");
    assert_contains(RUN("", "--variant", "pool", "perft", "8")->transcript, "929896");
    EXPECT_REFUSAL(GAME_LIST ", not \"frisian\"", "perft", "1", "--variant", "frisian");
}

TEST(having_no_move_wins_giveaway) {
    assert_contains(RUN("", "analyse", BLOCKED)->transcript, "has lost");
    assert_contains(RUN("", "analyse", BLOCKED, "--variant", "giveaway")->transcript, "has won");
    assert_contains(RUN("", "analyse", BLOCKED, "--option", "Variant=giveaway")->transcript,
                    "has won");
    child_expect(RUN("usi\nsetoption name Variant value giveaway\nposition fen " BLOCKED
                     "\ngo depth 1\n",
                     "usi"),
                 "bestmove win");
}

TEST(uci_changes_game_between_searches) {
    Child *engine =
        RUN("uci\nposition fen " TWO_CAPTURES " moves h4:f6\nisready\n"
            "setoption name Variant value brazilian\nposition fen " TWO_CAPTURES " moves h4:f6\n"
            "position fen " TWO_CAPTURES "\ngo depth 3\n",
            NULL);
    child_expect(engine, "option name Variant type combo default russian var russian var brazilian "
                         "var pool var giveaway");
    child_expect(engine, "readyok");
    assert_int_equal(child_count(engine, "info string"), 1);
    child_expect(engine, "the most pieces must be taken");
    child_expect(engine, "bestmove a3");
}

TEST(a_game_in_the_terminal_is_saved_and_resumed_under_its_rules) {
    child_expect(RUN("c3-d4\nsave kept.pdn\nquit\n", "play", "--variant", "pool", "--level", "1"),
                 "The rules are those of pool checkers.");
    assert_contains(contents_of("kept.pdn"), "[GameType \"23,W,8,8,A0,0\"]");
    child_expect(RUN("quit\n", "play", "--resume", "kept.pdn"),
                 "The rules are those of pool checkers.");
}

TEST(review_judges_each_game_of_a_file_by_its_rules) {
#define GAME "[FEN \"W:Wc3:Be5\"] 1. c3-b4 *\n"
    write_file("in.pdn", "[Variant \"Giveaway\"]" GAME);
    assert_int_equal(child_finish(START("annotate", "in.pdn", "-o", "out.pdn", "--language", "en")),
                     0);
    assert_contains(contents_of("out.pdn"),
                    "After the better move White gives all its pieces away");
    assert_contains(contents_of("out.pdn"), "[Variant \"Giveaway\"]");
    write_file("in.pdn", GAME);
    assert_int_equal(child_finish(START("annotate", "in.pdn", "-o", "russian.pdn")), 0);
    assert_null(strstr(contents_of("russian.pdn"), "Missed win"));
}

TEST(english_checkers_is_written_as_its_players_write_it) {
    write_file("in.pdn", "1. 11-15 23-19 1-0\n\n1. 9-14 22-18 0-1\n");
    Child *check = START("check", "in.pdn");
    assert_int_equal(child_finish(check), 0);
    assert_contains(child_expect(check, "1\t2\t"), "\t1-0");
    assert_contains(check->complaints, "game 1: Black moves first");
    assert_null(strstr(check->complaints, "game 2"));

    Child *play =
        RUN("11-15\nsave kept.pdn\nquit\n", "play", "--variant", "english", "--level", "1");
    child_expect(play, "You play Black.");
    child_expect(play, " 12    11    10     9");
    assert_contains(contents_of("kept.pdn"), "\n1. 11-15 2");
    child_expect(RUN("hub\nset-param name=variant value=english\n"
                     "pos pos=Beeeebeeeeeeeeeeeeeeeeeeeeeeeeeew\nlevel depth=1\ngo think\n",
                     "hub"),
                 "done move=5-9");
}

TEST(files_of_another_game_are_refused_by_name) {
    const char *const network = "Network=" SOURCE_FOLDER "/tests/released/version-1/ganymede.net";
    const char *const tables = SOURCE_FOLDER "/tests/released/version-1";
    Child *child = START("analyse", "--depth", "1", "--variant", "pool", "--option", network);
    child_finish(child);
    assert_contains(child->complaints,
                    "is a network for the game \"russian\", and this engine plays \"pool\"");
    child = START("tables", "list", "--pieces", "5", "--variant", "giveaway", "--folder", tables);
    child_expect(child, "is for Russian draughts");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_flag_chooses_the_rules),
        CONVERSATION(having_no_move_wins_giveaway),
        CONVERSATION(uci_changes_game_between_searches),
        CONVERSATION(a_game_in_the_terminal_is_saved_and_resumed_under_its_rules),
        CONVERSATION(review_judges_each_game_of_a_file_by_its_rules),
        CONVERSATION(english_checkers_is_written_as_its_players_write_it),
        CONVERSATION(files_of_another_game_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
