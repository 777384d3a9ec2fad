#include <math.h>

#include "common/statistics.h"
#include "support/testing.h"

#define assert_near(value, expected, tolerance)                                                    \
    assert_true(fabs((value) - (expected)) < (tolerance))

TEST(the_margin_comes_from_the_spread_of_pairs) {
    // Pairs of 1/4, 1/2 and 3/4: the mean is 0.55, and the squared deviations add up to 2.25.
    const Estimate score = score_of(&(Pairs){{0, 10, 60, 30, 0}});
    assert_near(score.value, 0.55, 1e-12);
    assert_near(score.margin, 1.96 * sqrt(2.25 / 99 / 100), 1e-5);
    assert_near(score_of(&(Pairs){{0, 0, 50, 0, 0}}).margin, 0, 1e-12);
    assert_true(isinf(score_of(&(Pairs){{0, 0, 0, 1, 0}}).margin));
}

TEST(elo_is_logistic) {
    assert_near(elo_of((Estimate){0.5, 0.01}).value, 0, 1e-9);
    assert_near(elo_of((Estimate){0.5, 0.01}).margin, 6.95, 0.01);
    assert_near(elo_of((Estimate){10.0 / 11, 0}).value, 400, 1e-9);
    assert_near(elo_of((Estimate){0.25, 0}).value, -190.85, 0.01);
    assert_true(isinf(elo_of((Estimate){1, 0}).value));
    assert_true(isinf(elo_of((Estimate){0.9, 0.2}).margin));
}

TEST(the_ratio_agrees_with_the_normal_approximation) {
    const Pairs pairs = {{100, 1900, 5800, 2080, 120}};
    const Estimate score = score_of(&pairs);
    const double variance_of_mean = pow(score.margin / 1.959964, 2);
    const double high = 1 / (1 + pow(10, -5.0 / 400));
    const double expected = (high - 0.5) * (2 * score.value - 0.5 - high) / 2 / variance_of_mean;
    assert_near(log_likelihood_ratio(&pairs, (Hypotheses){0, 5}), expected, 0.01 * expected);
}

TEST(a_few_like_pairs_decide_nothing) {
    const Hypotheses test = {0, 5};
    assert_int_equal(sprt_verdict(&(Pairs){{0}}, test), SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&(Pairs){{0, 0, 30, 0, 0}}, test), SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&(Pairs){{0, 0, 0, 0, 30}}, test), SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&(Pairs){{0, 0, 300, 0, 0}}, test), SPRT_H0);
    assert_int_equal(sprt_verdict(&(Pairs){{0, 0, 0, 0, 300}}, test), SPRT_H1);
}

// Half of the pairs are level, and the others are won by half a point, `percent` of them by us.
static int tests_passed(int percent, int runs) {
    const Hypotheses test = {0, elo_of((Estimate){0.55, 0}).value};
    Random random = random_seeded(5);
    int passed = 0;
    for (int run = 0; run < runs; run++) {
        Pairs pairs = {{0}};
        while (sprt_verdict(&pairs, test) == SPRT_UNDECIDED) {
            const int decisive = random_below(&random, 100) < percent ? 3 : 1;
            pairs.counts[random_below(&random, 2) == 0 ? 2 : decisive]++;
        }
        passed += sprt_verdict(&pairs, test) == SPRT_H1;
    }
    return passed;
}

TEST(simulated_tests_err_about_once_in_twenty) {
    assert_in_range(tests_passed(50, 300), 3, 24);
    assert_in_range(300 - tests_passed(70, 300), 3, 24);
}

TEST(hypotheses_must_rise) {
    static const char *const BAD[] = {"",   "5",    "5,0",   "1,1",   "0,", "-1,",
                                      ",5", "0,5x", "nan,1", "0,inf", NULL};
    Hypotheses test;
    assert_true(parse_hypotheses("-1.5, 4", &test, NULL));
    assert_near(test.low + test.high, 2.5, 1e-12);
    for (int i = 0; BAD[i] != NULL; i++) {
        assert_false(parse_hypotheses(BAD[i], &test, NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_margin_comes_from_the_spread_of_pairs),
        cmocka_unit_test(elo_is_logistic),
        cmocka_unit_test(the_ratio_agrees_with_the_normal_approximation),
        cmocka_unit_test(a_few_like_pairs_decide_nothing),
        cmocka_unit_test(simulated_tests_err_about_once_in_twenty),
        cmocka_unit_test(hypotheses_must_rise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
