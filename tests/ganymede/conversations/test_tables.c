#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "program.h"
#include "support/builtin_files.h"

static Child *finished(Child *child, int status) {
    assert_int_equal(child_finish(child), status);
    return child;
}

TEST(builds_resumes_and_repairs) {
    Child *child = finished(START("tables", "build", "kkkk-k", "--threads", "2"), EXIT_SUCCESS);
    assert_contains(child->transcript, "tables: 1 built, 0 already there");
    assert_contains(child->complaints, "100%");
    assert_contains(RUN("", "tables", "build", "tables/KKKK-K.wdl")->transcript,
                    "0 built, 1 already there");
    assert_contains(RUN("", "tables", "list", "--pieces", "5")->transcript, "kkkk-k.wdl  is sound");

    assert_int_equal(truncate("tables/kkkk-k.wdl", 1000), 0);
    child = finished(START("tables", "verify"), EXIT_FAILURE);
    assert_contains(child->complaints, "kkkk-k.wdl is cut short");
    assert_contains(child->complaints, "kkk-kk.wdl is missing");
    assert_contains(child->transcript, "0 verified, 22 failed");
    child = finished(START("tables", "build", "kkkk-k"), EXIT_SUCCESS);
    assert_contains(child->complaints, "kkkk-k.wdl is cut short, and will be built again");
    assert_contains(child->transcript, "1 built");
}

TEST(lists_the_names_of_a_stage) {
    assert_string_equal(RUN("", "tables", "list", "--stage", "1")->transcript,
                        "kkkk-k.wdl\nkkk-kk.wdl\n");
    assert_string_equal(RUN("", "tables", "list", "--stage", "22")->transcript,
                        "kkkkkk-kk.wdl\nkkkkk-kkk.wdl\nkkkk-kkkk.wdl\n");
    assert_string_equal(RUN("", "tables", "list", "--stage", "42")->transcript,
                        "mmmmmm1-mm1.wdl\nmmmmm1-mmm1.wdl\nmmmm1-mmmm1.wdl\n");
    assert_int_equal(child_count(RUN("", "tables", "list"), "is missing"), 59);
}

TEST(keeps_a_file_of_version_1_until_it_is_upgraded) {
    assert_true(folder_create("tables"));
    for (Material file = {0}; next_table_file(&file, BUILTIN_FILE_PIECES);) {
        assert_true(copy_builtin_file("tables", file));
    }
    assert_true(file_remove("tables/mmmk-m.wdl"));
    assert_int_equal(
        symlink(SOURCE_FOLDER "/tests/released/version-1/mmmk-m.wdl", "tables/mmmk-m.wdl"), 0);
    assert_contains(RUN("", "tables", "build", "mmmk-m")->transcript, "0 built");
    assert_contains(RUN("", "tables", "list", "mmmk-m")->transcript, "20087 bytes, version 1\n");
    assert_contains(
        finished(START("tables", "upgrade", "mmmk-m", "mmkk-m"), EXIT_SUCCESS)->transcript,
        "1 built, 1 already there");
    assert_contains(RUN("", "tables", "list", "mmmk-m")->transcript, " bytes\n");
    assert_contains(
        finished(START("tables", "verify", "mmmk-m", "--sample", "9999"), EXIT_SUCCESS)->transcript,
        "mmmk-m.wdl  is right in a sample");
}

TEST(refuses_what_it_cannot_do) {
    EXPECT_REFUSAL("--pieces 6 or --pieces 7", "tables", "build");
    EXPECT_REFUSAL("from 5 to 8", "tables", "build", "--pieces", "9");
    EXPECT_REFUSAL("there is no folder tables", "tables", "upgrade");
    EXPECT_REFUSAL("not both", "tables", "verify", "--full", "--sample", "9");
    const char *preset = getenv("GANYMEDE_PRESET");
    const bool has_32_bits = preset != NULL && strcmp(preset, "win32") == 0;
    EXPECT_REFUSAL(has_32_bits ? "need the 64-bit program" : "kkkk-mkkk3.wdl needs", "tables",
                   "build", "kkkk-mkkk3");
    EXPECT_REFUSAL("unknown action \"make\"", "tables", "make");
    EXPECT_REFUSAL("\"kk-k\" is not a table", "tables", "build", "kk-k");
    EXPECT_REFUSAL("mkkk-k.wdl needs another table: kkkk-k.wdl is missing", "tables", "build",
                   "mkkk-k");
    EXPECT_REFUSAL("cannot create the folder", "tables", "build", "kkkk-k", "--folder", "a/b/c");
}

TEST(a_full_disk_leaves_no_part_of_a_table) {
    Child *child = finished(START_WITH_ROOM(1000, "tables", "build", "kkkk-k"), EXIT_FAILURE);
    assert_contains(child->complaints, "kkkk-k.wdl: File too large");
    assert_int_equal(count_files("tables/*"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(builds_resumes_and_repairs),
        CONVERSATION(lists_the_names_of_a_stage),
        CONVERSATION(keeps_a_file_of_version_1_until_it_is_upgraded),
        CONVERSATION(refuses_what_it_cannot_do),
        NATIVE_CONVERSATION(a_full_disk_leaves_no_part_of_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
