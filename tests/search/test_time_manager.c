#include "support/testing.h"

#include "base/numbers.h"
#include "search/time_manager.h"

static TimeBudget budget_on(Clock clock) {
    const Position start = position_start(RUSSIAN);
    return time_budget(&(Limits){.has_clock = true, .clock = clock}, &start);
}

TEST(no_clock_is_overstepped_whatever_the_increment) {
    static const Millis TIMES[] = {1, 2, 60, 400, 4000, 3600000, INT32_MAX, INT64_MAX};
    static const int MOVES[] = {-1, 0, 1, 40, INT32_MAX};
    for (int i = 0; i < COUNT_OF(TIMES); i++) {
        for (int j = 0; j < COUNT_OF(TIMES) * COUNT_OF(MOVES); j++) {
            const TimeBudget budget = budget_on(
                (Clock){TIMES[i], TIMES[j / COUNT_OF(MOVES)], 0, MOVES[j % COUNT_OF(MOVES)]});
            assert_in_range(budget.optimum, 1, budget.maximum);
            assert_true(budget.maximum <= budget.limit);
            assert_true(budget.limit / 1000 <= TIMES[i] / 2);
        }
    }
}

TEST(a_long_game_leaves_a_reserve_on_the_clock) {
    Micros remaining = 100000;
    for (int move = 0; move < 500; move++) {
        const TimeBudget budget = budget_on((Clock){.remaining = remaining / 1000, .increment = 2});
        remaining += 2000 - budget.maximum;
        assert_true(remaining > 25000);
    }
}

TEST(an_empty_clock_asks_for_a_quick_move) {
    assert_int_equal(budget_on((Clock){0}).maximum, 100000);
    assert_int_equal(budget_on((Clock){.remaining = INT64_MIN, .increment = 5000}).maximum, 100000);
}

TEST(byoyomi_is_used_but_not_overstepped) {
    assert_in_range(budget_on((Clock){.byoyomi = 1000}).optimum, 900000, 990000);
    assert_in_range(budget_on((Clock){.byoyomi = 1000}).maximum, 900000, 990000);
}

TEST(a_move_time_is_spent_in_full) {
    const Position start = position_start(RUSSIAN);
    const TimeBudget budget = time_budget(&(Limits){.move_time = 250}, &start);
    assert_int_equal(budget.maximum, 250000);
    assert_true(soft_time_limit(budget, (Stability){9, 100, 0, 0}) >= budget.maximum);
}

TEST(a_hard_choice_gets_more_time) {
    const TimeBudget budget = budget_on((Clock){.remaining = 60000});
    const Micros easy = soft_time_limit(budget, (Stability){8, 90, 0, 0});
    assert_true(easy < budget.optimum);
    assert_true(soft_time_limit(budget, (Stability){0, 90, 0, 0}) > easy);
    assert_true(soft_time_limit(budget, (Stability){8, 30, 0, 0}) > easy);
    assert_true(soft_time_limit(budget, (Stability){8, 90, 20, 0}) > easy);
}

TEST(an_open_result_gets_more_time_than_a_level_or_a_settled_one) {
    const TimeBudget budget = budget_on((Clock){.remaining = 60000});
    const Micros open = soft_time_limit(budget, (Stability){8, 90, 0, 30});
    assert_int_equal(soft_time_limit(budget, (Stability){8, 90, 0, -30}), open);
    assert_true(5 * soft_time_limit(budget, (Stability){8, 90, 0, 0}) < 4 * open);
    assert_true(5 * soft_time_limit(budget, (Stability){8, 90, 0, SCORE_WIN}) < 4 * open);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_clock_is_overstepped_whatever_the_increment),
        cmocka_unit_test(a_long_game_leaves_a_reserve_on_the_clock),
        cmocka_unit_test(an_empty_clock_asks_for_a_quick_move),
        cmocka_unit_test(byoyomi_is_used_but_not_overstepped),
        cmocka_unit_test(a_move_time_is_spent_in_full),
        cmocka_unit_test(a_hard_choice_gets_more_time),
        cmocka_unit_test(an_open_result_gets_more_time_than_a_level_or_a_settled_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
