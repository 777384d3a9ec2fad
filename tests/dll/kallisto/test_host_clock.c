#include "kallisto/host_clock.h"
#include "support/testing.h"

static Millis remaining(const HostClock *clock) {
    const Limits limits = host_clock_limits(clock, 0);
    assert_true(limits.has_clock);
    return limits.clock.remaining;
}

TEST(a_clock_that_the_host_does_not_send_is_kept) {
    HostClock clock = {0};
    host_clock_set_control(&clock, 2, 500);
    host_clock_charge(&clock, 3000);
    assert_int_equal(remaining(&clock), 117500);
    host_clock_charge(&clock, 200000);
    assert_int_equal(remaining(&clock), 500);
    host_clock_new_game(&clock);
    assert_int_equal(remaining(&clock), 120000);
}

TEST(the_latest_word_of_the_host_counts) {
    HostClock clock = {0};
    assert_int_equal(host_clock_limits(&clock, 0).move_time, 1000);
    host_clock_set_control(&clock, 60, 100);
    host_clock_set_time(&clock, 2000);
    host_clock_new_game(&clock);
    assert_int_equal(remaining(&clock), 2000);
    assert_int_equal(host_clock_limits(&clock, 0).clock.increment, 100);
    host_clock_set_control(&clock, INT32_MAX, -1);
    assert_int_equal(remaining(&clock), INT32_MAX * INT64_C(60000));
    assert_int_equal(host_clock_limits(&clock, 0).clock.increment, 0);
}

TEST(a_late_start_never_turns_a_short_clock_into_a_quick_move) {
    HostClock clock = {0};
    host_clock_set_time(&clock, 20);
    assert_int_equal(host_clock_limits(&clock, 5).clock.remaining, 15);
    assert_int_equal(host_clock_limits(&clock, 50).clock.remaining, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clock_that_the_host_does_not_send_is_kept),
        cmocka_unit_test(the_latest_word_of_the_host_counts),
        cmocka_unit_test(a_late_start_never_turns_a_short_clock_into_a_quick_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
