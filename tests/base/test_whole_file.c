#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_whole_file_replaces_the_old_one),
        cmocka_unit_test(a_path_that_is_too_long_is_refused_and_not_cut),
        cmocka_unit_test(two_programs_do_not_share_a_draft),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
