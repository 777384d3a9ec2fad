#include <string.h>

#include "base/log.h"
#include "base/platform.h"
#include "support/testing.h"

#define PATH BUILD_FOLDER "/test.log"

enum { THREADS = 3, LINES_EACH = 100 };

static Log *fresh_log(void) {
    file_remove(PATH);
    Log *log = log_create();
    assert_true(log_open(log, PATH, NULL));
    return log;
}

// Read while the log is still open, as after a crash.
static int lines_ending(const char *end) {
    FILE *file = file_open(PATH, "r");
    assert_non_null(file);
    int count = 0;
    for (char line[4096]; fgets(line, sizeof line, file) != NULL;) {
        assert_true(is_digit(line[5]) && line[6] == '.' && line[10] == ' ');
        count += strlen(line) >= strlen(end) && strcmp(strchr(line, '\0') - strlen(end), end) == 0;
    }
    fclose(file);
    return count;
}

static void write_lines(void *log) {
    for (int i = 0; i < LINES_EACH; i++) {
        log_print(log, "one\n%s", "line");
    }
}

TEST(lines_from_several_threads_stay_whole) {
    Log *log = fresh_log();
    Thread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        threads[i] = thread_start(write_lines, log);
    }
    for (int i = 0; i < THREADS; i++) {
        thread_join(threads[i]);
    }
    assert_int_equal(lines_ending(" one?line\n"), THREADS * LINES_EACH);
    assert_int_equal(lines_ending(" UTC\n"), 1);
    log_destroy(log);
}

TEST(a_path_that_cannot_be_written_changes_nothing) {
    Log *log = fresh_log();
    Error error;
    assert_false(log_open(log, BUILD_FOLDER, &error));
    assert_contains(error.text, "cannot write the log");
    log_print(log, "kept");
    assert_true(log_open(log, "", NULL));
    log_print(log, "not kept");
    log_print(NULL, "not kept");
    assert_int_equal(lines_ending("kept\n"), 1);
    log_destroy(log);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_from_several_threads_stay_whole),
        cmocka_unit_test(a_path_that_cannot_be_written_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
