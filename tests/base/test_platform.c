#include "support/testing.h"

#include <errno.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/platform.h"

TEST(the_clock_counts_a_sleep) {
    const Micros start = clock_micros();
    sleep_millis(20);
    assert_true(clock_micros() - start >= 20000);
}

enum { ADDITIONS = 20 };

typedef struct {
    Mutex *mutex;
    int total;
} Counter;

static void count_up(void *argument) {
    Counter *counter = argument;
    for (int i = 0; i < ADDITIONS; i++) {
        mutex_lock(counter->mutex);
        const int total = counter->total;
        sleep_millis(1); // or each thread would be done before the next has started
        counter->total = total + 1;
        mutex_unlock(counter->mutex);
    }
}

TEST(threads_under_a_mutex_lose_no_addition) {
    Counter counter = {.mutex = mutex_create()};
    Thread *threads[4];
    for (int i = 0; i < COUNT_OF(threads); i++) {
        threads[i] = thread_start(count_up, &counter);
        assert_non_null(threads[i]);
    }
    for (int i = 0; i < COUNT_OF(threads); i++) {
        thread_join(threads[i]);
    }
    mutex_destroy(counter.mutex);
    assert_int_equal(counter.total, COUNT_OF(threads) * ADDITIONS);
}

TEST(pages_are_zeroed_or_refused) {
    enum { SIZE = 1 << 20 };
    uint8_t *pages = pages_allocate(SIZE);
    assert_non_null(pages);
    for (size_t i = 0; i < SIZE; i += 511) {
        assert_int_equal(pages[i]++, 0);
    }
    pages_free(pages, SIZE);
    assert_null(pages_allocate(SIZE_MAX / 2));
    pages_free(NULL, SIZE);
}

#define FOLDER BUILD_FOLDER "/tests/шашки"

static void write_letter(const char *path, char letter) {
    FILE *file = file_open(path, "wb");
    assert_non_null(file);
    fputc(letter, file);
    assert_int_equal(fclose(file), 0);
}

TEST(a_file_replaces_another_in_a_cyrillic_folder) {
    assert_true(folder_create(FOLDER));
    assert_true(folder_create(FOLDER));
    write_letter(FOLDER "/партия", 'a');
    write_letter(FOLDER "/новая", 'b');
    assert_true(file_replace(FOLDER "/новая", FOLDER "/партия"));

    FILE *file = file_open(FOLDER "/партия", "rb");
    assert_non_null(file);
    assert_int_equal(fgetc(file), 'b');
    fclose(file);
    assert_true(file_remove(FOLDER "/партия"));
    assert_false(file_remove(FOLDER "/новая"));
}

TEST(failures_name_their_cause) {
    assert_null(file_open(FOLDER "/missing/file", "rb"));
    assert_int_equal(errno, ENOENT);
    errno = 0;
    assert_false(folder_create(FOLDER "/missing/folder"));
    assert_int_equal(errno, ENOENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_counts_a_sleep),
        cmocka_unit_test(threads_under_a_mutex_lose_no_addition),
        cmocka_unit_test(pages_are_zeroed_or_refused),
        cmocka_unit_test(a_file_replaces_another_in_a_cyrillic_folder),
        cmocka_unit_test(failures_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
