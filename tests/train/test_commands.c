// Runs the trainer as a user does.
#include "support/testing.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "eval/network.h"
#include "support/child.h"
#include "train/samples.h"

#define FOLDER BUILD_FOLDER "/tests/train-scratch"

static int enter_folder(void **state) {
    (void)state;
    mkdir(FOLDER, 0777);
    return chdir(FOLDER);
}

// Returns standard output and then standard error, until the next call.
static const char *train(int status, const char *arguments) {
    static char printed[16384];
    char line[512];
    snprintf(line, sizeof line, "exec \"$0\" %s", arguments);
    const char *const command[] = {"/bin/sh", "-c", line, (BUILD_FOLDER "/train"), NULL};
    Child *child = child_start(command, NULL);
    assert_int_equal(child_finish(child), status);
    snprintf(printed, sizeof printed, "%s%s", child->transcript, child->complaints);
    child_free(child);
    return printed;
}

// The same for any order of the samples.
static uint32_t digest_of(const char *path) {
    Samples samples = {0};
    assert_true(samples_load(&samples, &path, 1, NULL));
    assert_true(samples.count > 1000);
    uint32_t digest = 0;
    for (size_t i = 0; i < samples.count; i++) {
        digest += checksum(0, &samples.items[i], sizeof(Sample));
    }
    free(samples.items);
    return digest;
}

TEST(self_play_is_seeded_resumes_and_feeds_a_fit) {
    remove("whole.data");
    remove("resumed.data");
    train(0, "selfplay whole.data --games 200 --nodes 20 --threads 2");
    train(0, "selfplay resumed.data --games 200 --nodes 20 --threads 1");
    struct stat status;
    assert_int_equal(stat("resumed.data", &status), 0);
    assert_int_equal(truncate("resumed.data", status.st_size - 1000), 0);
    assert_int_not_equal(digest_of("resumed.data"), digest_of("whole.data"));
    train(0, "selfplay resumed.data --games 200 --nodes 20");
    assert_int_equal(digest_of("resumed.data"), digest_of("whole.data"));

    assert_contains(train(0, "fit new.net whole.data resumed.data --epochs 1"), "held out");
    Network *network = network_create();
    assert_true(network_load(network, "new.net", NULL));
    network_destroy(network);
}

TEST(another_file_is_never_overwritten_with_data) {
    FILE *file = fopen("notes.txt", "w");
    fputs("keep me", file);
    fclose(file);
    assert_contains(train(1, "selfplay notes.txt --games 100"), "notes.txt is not self-play data");
    assert_contains(train(1, "fit new.net missing.data"), "cannot open missing.data");
    struct stat status;
    assert_int_equal(stat("notes.txt", &status), 0);
    assert_int_equal(status.st_size, 7);
}

TEST(openings_serve_duels_tuning_and_the_census) {
    train(0, "openings --count 10 --nodes 500 >openings.txt");
    assert_contains(train(0, "duel openings.txt --pairs 5 --nodes 100"), "50.0%");
    const char *standing = train(0, "duel openings.txt --pairs 8 --nodes 1000 -b level=1");
    assert_in_range(strtol(standing, NULL, 10), 14, 16);
    assert_contains(train(1, "duel openings.txt -a depht=1"), "there is no setting \"depht\"");
    assert_contains(train(0, "tune openings.txt --pairs 4 --nodes 100"), "aspiration_window=");
    assert_contains(train(0, "chances openings.txt --games 4 --nodes 100"), "\n200\t");
}

TEST(a_book_holds_the_positions_within_its_budget) {
    assert_contains(train(0, "book tiny.book --budget 2 --nodes 500"), "1 positions");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(self_play_is_seeded_resumes_and_feeds_a_fit),
        cmocka_unit_test(another_file_is_never_overwritten_with_data),
        cmocka_unit_test(openings_serve_duels_tuning_and_the_census),
        cmocka_unit_test(a_book_holds_the_positions_within_its_budget),
    };
    return cmocka_run_group_tests(tests, enter_folder, NULL);
}
