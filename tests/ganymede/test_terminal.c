// What the program does differently at a terminal.
#include <stdlib.h>

#include "support/child.h"
#include "support/testing.h"

#define PROGRAM BUILD_FOLDER "/ganymede"
#define CURSOR_UP_FOUR "\x1B[4A"

static void expect_success(Child *child) {
    assert_int_equal(child_finish(child), EXIT_SUCCESS);
    child_free(child);
}

TEST(no_argument_shows_the_help) {
    Child *child = child_start_at_terminal((const char *const[]){PROGRAM, NULL});
    child_expect(child, "Usage: ganymede COMMAND");
    expect_success(child);
}

TEST(errors_keep_their_place_when_both_streams_are_one) {
    const char *command = "echo '[White \"a\"] *' | '" PROGRAM "' check - /dev/null 2>&1 | cat";
    Child *child = child_start_at_terminal((const char *const[]){"/bin/sh", "-c", command, NULL});
    assert_int_equal(child_finish(child), EXIT_SUCCESS);
    assert_contains(child->transcript, "/dev/null holds no game");
    assert_int_equal(child->transcript[0], '1');
    child_free(child);
}

static int escapes_in_a_game(const char *no_colour, const char *terminal) {
    setenv("NO_COLOR", no_colour, true);
    setenv("TERM", terminal, true);
    Child *child = child_start_at_terminal((const char *const[]){PROGRAM, "play", NULL});
    child_expect(child, "a  b  c");
    const int escapes = child_count(child, "\x1B");
    child_send(child, "quit");
    expect_success(child);
    return escapes;
}

TEST(the_board_is_coloured_unless_that_is_declined) {
    assert_true(escapes_in_a_game("", "xterm") >= 64);
    assert_int_equal(escapes_in_a_game("1", "xterm"), 0);
    assert_int_equal(escapes_in_a_game("", "dumb"), 0);
}

TEST(analysis_redraws_until_it_is_interrupted) {
    unsetenv("NO_COLOR");
    setenv("TERM", "xterm", true);
    Child *child = child_start_at_terminal((const char *const[]){PROGRAM, "analyse", NULL});
    child_expect(child, CURSOR_UP_FOUR "depth ");
    child_interrupt(child);
    child_expect(child, "Best move: ");
    expect_success(child);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_argument_shows_the_help),
        cmocka_unit_test(errors_keep_their_place_when_both_streams_are_one),
        cmocka_unit_test(the_board_is_coloured_unless_that_is_declined),
        cmocka_unit_test(analysis_redraws_until_it_is_interrupted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
