// The console and the files of our Windows programs. At a terminal Wine gives them a console.
#include <stdlib.h>

#include "support/scratch.h"
#include "support/testing.h"
#include "support/wine.h"

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

// With standard error at the terminal too.
static void run_trial(const char *name) {
    const char *wine = WINE;
    const char *trials = WIN32_FOLDER "/tests/windows_trials.exe";
    Child *child = child_start_at_terminal(
        COMMAND("/bin/sh", "-c", "exec \"$@\" 2>&1", "sh", wine, trials, name));
    assert_int_equal(child_finish(child), EXIT_SUCCESS);
    child_free(child);
    assert_string_equal(contents_of("verdict"), "tried");
}

TEST(russian_is_shown_and_is_no_error_on_windows_7) { run_trial("russian"); }

TEST(a_character_may_be_written_in_parts) { run_trial("torn"); }

TEST(much_output_comes_whole) { run_trial("much"); }

TEST(typed_russian_is_read_after_its_prompt) { run_trial("typed"); }

TEST(a_file_is_replaced_once_another_program_lets_go_of_it) {
    run_trial("held");
    assert_string_equal(contents_of("table"), "new");
    assert_int_equal(count_files("table*"), 1);
}

TEST(the_last_words_reach_the_console) {
    Child *child =
        child_start_at_terminal(COMMAND(WINE, WIN32_FOLDER "/ganymede.exe", "--version"));
    assert_int_equal(child_finish(child), EXIT_SUCCESS);
    assert_contains(child->transcript, "Ganymede");
    child_free(child);
}

// Standard error is still the console.
TEST(a_closed_pipe_stops_an_endless_search) {
    const char *wine = WINE;
    const char *program = WIN32_FOLDER "/ganymede.exe";
    Child *child = child_start_at_terminal(
        COMMAND("/bin/sh", "-c", "exec 2>&1; \"$@\" analyse --infinite --json | head -n 1 >first",
                "sh", wine, program));
    assert_int_equal(child_finish(child), EXIT_SUCCESS);
    child_free(child);
    assert_contains(contents_of("first"), "\"depth\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(russian_is_shown_and_is_no_error_on_windows_7),
        SCRATCH_TEST(a_character_may_be_written_in_parts),
        SCRATCH_TEST(much_output_comes_whole),
        SCRATCH_TEST(typed_russian_is_read_after_its_prompt),
        SCRATCH_TEST(a_file_is_replaced_once_another_program_lets_go_of_it),
        SCRATCH_TEST(the_last_words_reach_the_console),
        SCRATCH_TEST(a_closed_pipe_stops_an_endless_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
