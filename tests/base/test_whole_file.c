#include "support/testing.h"

#include <string.h>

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
    assert_false(file_remove("kept.part"));

    assert_true(write_whole_file("kept", write_text, "new", &error));
    assert_string_equal(contents_of("kept"), "new");
    assert_false(file_remove("kept.part"));
}

TEST(a_path_that_is_too_long_is_refused_and_not_cut) {
    char path[2 * PATH_SIZE] = "";
    memset(path, 'a', sizeof path - 1);
    Error error;
    assert_false(write_whole_file(path, write_text, "new", &error));
    assert_contains(error.text, "is too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_whole_file_replaces_the_old_one),
        cmocka_unit_test(a_path_that_is_too_long_is_refused_and_not_cut),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
