#include "support/testing.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/platform.h"
#include "base/whole_file.h"
#include "support/scratch.h"

static bool write_text(FILE *file, const void *text) { return fputs(text, file) >= 0; }

static bool fail_halfway(FILE *file, const void *text) {
    fputs(text, file);
    return false;
}

TEST(only_a_whole_file_replaces_the_old_one) {
    Error error;
    write_file("kept", "old");
    assert_false(write_whole_file("kept", fail_halfway, "half", &error));
    assert_contains(error.text, "cannot write kept");
    assert_string_equal(contents_of("kept"), "old");
    assert_int_equal(count_files("kept*"), 1);

    assert_true(write_whole_file("kept", write_text, "new", &error));
    assert_string_equal(contents_of("kept"), "new");
    assert_int_equal(count_files("kept*"), 1);
}

TEST(a_path_that_is_too_long_is_refused_and_not_cut) {
    char path[2 * PATH_SIZE] = "";
    memset(path, 'a', sizeof path - 1);
    Error error;
    assert_false(write_whole_file(path, write_text, "new", &error));
    assert_contains(error.text, "is too long");
}

static bool write_around_another_program(FILE *file, const void *path) {
    fputs("first ", file);
    fflush(NULL);
    const pid_t other = fork();
    if (other == 0) {
        _exit(write_whole_file(path, write_text, "the other program's", NULL) ? EXIT_SUCCESS
                                                                              : EXIT_FAILURE);
    }
    int status = -1;
    waitpid(other, &status, 0);
    assert_int_equal(status, 0);
    assert_string_equal(contents_of(path), "the other program's");
    return write_text(file, "and last");
}

TEST(two_programs_do_not_share_a_draft) {
    assert_true(write_whole_file("shared", write_around_another_program, "shared", NULL));
    assert_string_equal(contents_of("shared"), "first and last");
}

// These two stand in for the C library's, as if a virus scanner held the draft for a time.
static Millis held_for;
static Millis slept;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int rename(const char *from, const char *to) {
    errno = EACCES;
    return slept < held_for ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int nanosleep(const struct timespec *time, struct timespec *left __attribute__((unused))) {
    slept += time->tv_sec * 1000 + time->tv_nsec / 1000000;
    return 0;
}

static bool write_while_held(Millis time, const char *path, Error *error) {
    slept = 0;
    held_for = time;
    const bool is_written = write_whole_file(path, write_text, "new", error);
    held_for = 0;
    return is_written;
}

static const char *kept_contents(const Error *error) {
    char draft[64];
    assert_int_equal(sscanf(error->text, "the finished file is kept as %63[^;]", draft), 1);
    return contents_of(draft);
}

TEST(a_file_that_is_held_for_a_while_is_waited_for) {
    write_file("scanned", "old");
    assert_true(write_while_held(3000, "scanned", NULL));
    assert_in_range(slept, 3000, 3100);
    assert_string_equal(contents_of("scanned"), "new");
    assert_int_equal(count_files("scanned*"), 1);
}

TEST(a_file_that_is_held_for_good_is_kept_and_named) {
    Error error;
    write_file("held", "old");
    assert_false(write_while_held(INT_MAX, "held", &error));
    assert_int_equal(slept, RENAMING_PATIENCE_MILLIS);
    assert_contains(error.text, "it could not be renamed to held: Permission denied");
    assert_string_equal(kept_contents(&error), "new");
    assert_string_equal(contents_of("held"), "old");
}

TEST(a_failure_that_time_cannot_mend_keeps_the_file_at_once) {
    Error error;
    assert_true(folder_create("folder"));
    assert_false(write_while_held(0, "folder", &error));
    assert_int_equal(slept, 0);
    assert_string_equal(kept_contents(&error), "new");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_whole_file_replaces_the_old_one),
        cmocka_unit_test(a_path_that_is_too_long_is_refused_and_not_cut),
        cmocka_unit_test(two_programs_do_not_share_a_draft),
        cmocka_unit_test(a_file_that_is_held_for_a_while_is_waited_for),
        cmocka_unit_test(a_file_that_is_held_for_good_is_kept_and_named),
        cmocka_unit_test(a_failure_that_time_cannot_mend_keeps_the_file_at_once),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
