// What people type and the files that they bring, through the commands that read them.
#include <string.h>

#include "base/numbers.h"
#include "program.h"

#define CSI "\xC2\x9B"
#define STEERING_NAME "a\xC2\x9Bm.pdn"
#define JOAO_IN_1252 "[White \"Jo\xE3o\"] 1. c3-d4 f6-g5 *"

static const Child *finished(Child *child, int status) {
    assert_int_equal(child_finish(child), status);
    return child;
}

TEST(every_command_takes_an_encoding) {
    write_file("in.pdn", JOAO_IN_1252);
    assert_contains(RUN("", "check", "in.pdn", "--encoding", "windows-1252")->transcript, "João");
    assert_contains(RUN("", "check", "in.pdn", "--encoding", "koi8-r")->transcript, "JoЦo");
    assert_contains(RUN("", "explore", "in.pdn", "--encoding", "cp1252")->transcript, "João");
    assert_contains(
        RUN("", "solve", "in.pdn", "--nodes", "1", "-o", "-", "--encoding", "cp1252")->transcript,
        "João");
    RUN("", "play", "--resume", "in.pdn", "--encoding", "cp1252");
    EXPECT_REFUSAL("knows no encoding \"zebra\"", "check", "in.pdn", "--encoding", "zebra");
}

TEST(a_guess_and_unread_bytes_are_told_once) {
    write_file("in.pdn", JOAO_IN_1252 "\n" JOAO_IN_1252);
    const char *told = finished(START("solve", "in.pdn", "--nodes", "1"), 0)->complaints;
    assert_contains(told, "warning: in.pdn: it is read as ");
    assert_null(strstr(told + 1, "warning"));
    assert_contains(finished(START("check", "in.pdn", "--encoding", "utf-8"), 0)->complaints,
                    "some of its bytes are not utf-8");
}

TEST(a_list_does_not_lose_the_pieces_after_a_semicolon) {
    static const char *const LINES[] = {"W:Wb4,e5,f4;Bb6,e7,h4",  "W:Wb4;e5,f4:Bb6,e7,h4",
                                        "W:Wb4,e5,f4:Bb6,e7; h4", "W;Wb4,e5,f4:Bb6,e7,h4",
                                        "W:W17,15:B9,7;20",       "W:Wb4,e5,f4:Bb6,e7'h4"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        write_file("list.txt", LINES[i]);
        EXPECT_REFUSAL("list.txt, line 1: the position seems to go on", "solve", "list.txt");
    }
    write_file("list.txt", "W:Wb4,e5,f4:Bb6,e7,h4;b4-a5;3\n\"W:W17,15:B9,7\";20");
    assert_contains(RUN("", "solve", "list.txt", "--nodes", "1")->transcript, "Position 2: ");
}

TEST(moves_may_be_in_the_notation_of_the_module) {
    assert_contains(
        RUN("", "solve", "--moves", "c3d4 f6e5 d4:e5:f6", "--nodes", "1", "-o", "-")->transcript,
        "[FEN \"B:Wf6,a3,");
    EXPECT_REFUSAL("the most pieces must be taken", "solve", "W:WKe5:Bf4,f2,d2,f6", "--variant",
                   "brazilian", "--moves", "e5xh8");
}

TEST(a_player_who_is_in_no_game_is_named) {
    write_file("in.pdn", "[P1 \"anna\"] [P2 \"boris\"] 1. c3-d4 *");
    assert_contains(RUN("", "explore", "in.pdn", "--player", "Anna", "--depth", "0")->transcript,
                    "1 of 1");
    assert_contains(finished(START("explore", "in.pdn", "--player", "Vera"), 0)->complaints,
                    "Vera: no game has a player of that name");
}

TEST(a_refused_output_is_not_blamed_on_the_input) {
    write_file("in.pdn", "1. c3-d4 *");
    const char *told = finished(START("solve", "in.pdn", "-o", "in.pdn"), 1)->complaints;
    assert_contains(told, "is the input");
    assert_null(strstr(told, "holds no game"));
}

static void expect_no_control(const Child *child) {
    for (const char *text = child->transcript; text != NULL;
         text = text == child->transcript ? child->complaints : NULL) {
        assert_null(strstr(text, CSI));
        assert_null(strpbrk(text, "\x1B\x07\x7F"));
    }
}

TEST(no_control_character_reaches_the_terminal) {
    write_file(STEERING_NAME, "[White \"a" CSI "2J\x1B[2J\x07\x7F\"] [Event \"" CSI "m поддавки\"] "
                              "1. c3-d4 {" CSI "m} *\n[White \"b\"] 1. " CSI "m *");
    expect_no_control(finished(START("check", STEERING_NAME), 1));
    expect_no_control(finished(START("explore", STEERING_NAME), 1));
    expect_no_control(finished(START("solve", STEERING_NAME, "--nodes", "1", "-o", "-"), 1));
    expect_no_control(finished(START("check", "\x1B[2J.pdn"), 1));
    expect_no_control(finished(START("solve", "--moves", CSI "2J"), 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(every_command_takes_an_encoding),
        CONVERSATION(a_guess_and_unread_bytes_are_told_once),
        CONVERSATION(a_list_does_not_lose_the_pieces_after_a_semicolon),
        CONVERSATION(moves_may_be_in_the_notation_of_the_module),
        CONVERSATION(a_player_who_is_in_no_game_is_named),
        CONVERSATION(a_refused_output_is_not_blamed_on_the_input),
        CONVERSATION(no_control_character_reaches_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
