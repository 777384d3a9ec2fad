#include <stdatomic.h>

#include "common/jobs.h"
#include "support/testing.h"

enum { COUNT = 1000, THREADS = 4, FAILING = 10 };

typedef struct {
    atomic_int runs[COUNT];
    int finished;
} Counts;

static bool count_run(void *context, int thread, int64_t job) {
    Counts *counts = context;
    counts->runs[job]++;
    return thread < THREADS;
}

static bool count_finish(void *context, int thread, int64_t job, Text *detail) {
    (void)thread;
    Counts *counts = context;
    text_print(detail, "%d finished", ++counts->finished);
    return counts->runs[job] == 2;
}

static bool fail_once(void *context, int thread, int64_t job) {
    return count_run(context, thread, job) && job != FAILING;
}

TEST(every_job_runs_once_and_adds_to_the_progress) {
    static Counts counts;
    JobQueue queue = {.threads = THREADS};
    assert_true(queue_run(&queue, (Jobs){COUNT, &counts, count_run, NULL}, 30));
    assert_true(queue_run(&queue, (Jobs){COUNT, &counts, count_run, count_finish}, 12));
    assert_true(queue_run(&queue, (Jobs){0, &counts, count_run, count_finish}, 0));
    assert_int_equal(queue.done, 42);
    assert_string_equal(queue.detail, "1000 finished");
}

TEST(a_failure_calls_off_the_rest) {
    static Counts counts;
    JobQueue queue = {.threads = 1};
    assert_false(queue_run(&queue, (Jobs){COUNT, &counts, fail_once, NULL}, COUNT));
    assert_int_equal(counts.runs[FAILING], 1);
    assert_int_equal(counts.runs[FAILING + 1], 0);
    assert_false(queue_run(&queue, (Jobs){COUNT, &counts, count_run, count_finish}, COUNT));
    assert_int_equal(counts.finished, FAILING + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_job_runs_once_and_adds_to_the_progress),
        cmocka_unit_test(a_failure_calls_off_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
