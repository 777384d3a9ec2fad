// A double click on ganymede.exe, and files dropped on it. A copy command stands in for the
// browser. At a terminal Wine gives a program a console of its own, as Explorer does.
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/platform.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "support/wine.h"

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})
#define FOLDER "Мои шашки"
#define PROGRAM FOLDER "/ganymede.exe"
#define DESKTOP_TEST(test) cmocka_unit_test_setup_teardown(test, unpack, leave_scratch)

static int status_of(const char *const *command) {
    Child *child = child_start(command);
    const int status = child_finish(child);
    child_free(child);
    return status;
}

static int register_as(const char *key, const char *value) {
    const char *wine = WINE;
    return status_of(COMMAND(wine, "reg", "add", key, "/ve", "/f", "/d", value));
}

static int register_browser(void **state) {
    (void)state;
    return register_as("HKCR\\.html", "standin") |
           register_as("HKCR\\standin\\shell\\open\\command",
                       "cmd.exe /c copy \"%1\" opening && ren opening opened");
}

static int unpack(void **state) {
    return enter_scratch(state) != 0 || !folder_create(FOLDER)
               ? -1
               : status_of(COMMAND("/bin/cp", WIN32_FOLDER "/ganymede.exe", FOLDER));
}

// The program does not wait for the browser.
static const char *opened_page(void) {
    for (const Millis deadline = clock_millis() + 60000;
         count_files("opened") == 0 && clock_millis() < deadline;) {
        sleep_millis(20);
    }
    return contents_of("opened");
}

static void expect_status(Child *child, int status) {
    assert_int_equal(child_finish(child), status);
    child_free(child);
}

static bool has_ended(const Child *child) {
    siginfo_t ending = {0};
    waitid(P_PID, child->process->id, &ending, WEXITED | WNOHANG | WNOWAIT);
    return ending.si_pid != 0;
}

TEST(a_double_click_opens_the_board) {
    write_file(FOLDER "/Ganymede.html", "the board");
    expect_status(child_start_at_terminal(COMMAND(WINE, PROGRAM)), EXIT_SUCCESS);
    assert_string_equal(opened_page(), "the board");
}

TEST(without_the_board_the_window_says_so_and_stays) {
    Child *child =
        child_start_at_terminal(COMMAND("/bin/sh", "-c", "exec \"$@\" 2>&1", "sh", WINE, PROGRAM));
    child_expect(child, "Ganymede.html");
    child_expect(child, "Enter");
    sleep_millis(300);
    assert_false(has_ended(child));
    // Wine hears Enter only once it has begun to read.
    for (int i = 0; i < 600 && !has_ended(child); i++) {
        process_write(child->process, "\r");
        sleep_millis(100);
    }
    expect_status(child, EXIT_FAILURE);
}

TEST(a_shell_gets_the_help_and_a_pipe_the_protocols) {
    write_file(FOLDER "/Ganymede.html", "the board");
    Child *child = child_start_at_terminal(COMMAND(WINE, "cmd", "/c", FOLDER "\\ganymede.exe"));
    child_expect(child, "COMMAND");
    expect_status(child, EXIT_SUCCESS);
    child = child_start(COMMAND(WINE, PROGRAM));
    child_send(child, "uci");
    child_expect(child, "uciok");
    expect_status(child, EXIT_SUCCESS);
    assert_int_equal(count_files("open*"), 0);
}

TEST(a_dropped_file_is_reviewed_and_its_report_opened) {
    write_file(FOLDER "/партия №1.pdn", "[FEN \"W:Wa1,c1:Bh8\"] 1. a1-b2 *");
    write_file(FOLDER "/партия №1-review.html", "mine");
    expect_status(child_start_at_terminal(COMMAND(WINE, PROGRAM, FOLDER "\\партия №1.pdn")),
                  EXIT_SUCCESS);
    assert_true(strlen(opened_page()) > 1000);
    assert_int_equal(
        status_of(COMMAND("/usr/bin/cmp", "opened", FOLDER "/партия №1-review-2.html")), 0);
    assert_string_equal(contents_of(FOLDER "/партия №1-review.html"), "mine");
}

TEST(it_speaks_russian_when_asked) {
    Child *child = child_start(
        COMMAND(WINE, "cmd", "/c", "cd " FOLDER "&& set LC_ALL=ru&& ganymede.exe check absent"));
    assert_int_equal(child_finish(child), EXIT_FAILURE);
    assert_contains(child->complaints, "не удаётся открыть absent: нет такого файла или папки");
    child_free(child);
}

// Windows' printf cannot.
TEST(a_translation_may_reorder_its_arguments) {
    Child *child = child_start(COMMAND(
        WINE, "cmd", "/c", "cd " FOLDER "&& set LC_ALL=pt_BR&& ganymede.exe analyse X:Wa1"));
    assert_int_equal(child_finish(child), EXIT_FAILURE);
    assert_contains(child->complaints, "FEN inválido: em \"X:Wa1\", esperava-se W ou B");
    child_free(child);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(a_double_click_opens_the_board),
        DESKTOP_TEST(without_the_board_the_window_says_so_and_stays),
        DESKTOP_TEST(a_shell_gets_the_help_and_a_pipe_the_protocols),
        DESKTOP_TEST(a_dropped_file_is_reviewed_and_its_report_opened),
        DESKTOP_TEST(it_speaks_russian_when_asked),
        DESKTOP_TEST(a_translation_may_reorder_its_arguments),
    };
    return cmocka_run_group_tests(tests, register_browser, NULL);
}
