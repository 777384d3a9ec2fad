#include "support/testing.h"

#include "search/transposition.h"

static TranspositionTable small_table(void) {
    TranspositionTable tt = {0};
    assert_true(tt_allocate(&tt, 1 << 16));
    return tt;
}

TEST(an_entry_comes_back_whole_and_only_for_its_key) {
    TranspositionTable tt = small_table();
    Random random = random_seeded(4);
    for (int i = 0; i < 10000; i++) {
        const HashKey key = random_next(&random);
        const TtEntry stored = {(Bound)(1 + random_below(&random, 3)),
                                random_below(&random, 10001) - 5000, 1 + random_below(&random, 100),
                                (MoveCode)random_below(&random, 1024)};
        tt_store(&tt, key, 3, stored);
        const TtEntry found = tt_probe(&tt, key, 7, stored.depth);
        assert_int_equal(found.bound, stored.bound);
        assert_int_equal(found.score, stored.score);
        assert_int_equal(found.depth, stored.depth);
        assert_int_equal(found.move, stored.move);
        assert_int_equal(tt_probe(&tt, key ^ 1 << 20, 7, stored.depth).bound, BOUND_NONE);
    }
    tt_free(&tt);
}

TEST(wins_are_counted_from_the_node_that_finds_them) {
    TranspositionTable tt = small_table();
    tt_store(&tt, 1 << 30, 4, (TtEntry){BOUND_EXACT, SCORE_WIN - 9, 5, 0});
    assert_int_equal(tt_probe(&tt, 1 << 30, 10, 5).score, SCORE_WIN - 15);
    tt_store(&tt, 1 << 29, 4, (TtEntry){BOUND_EXACT, 9 - SCORE_TABLE_WIN, 5, 0});
    assert_int_equal(tt_probe(&tt, 1 << 29, 2, 5).score, 7 - SCORE_TABLE_WIN);
    tt_free(&tt);
}

TEST(a_verdict_never_passes_to_a_key_that_shares_its_entry) {
    TranspositionTable tt = small_table();
    const HashKey key = scramble(1);
    const HashKey twin = key ^ 1; // a slot has no room for the lowest bits
    tt_store(&tt, key, 0, (TtEntry){BOUND_EXACT, 12, 5, 0});
    assert_int_equal(tt_probe(&tt, twin, 0, 5).score, 12);
    tt_store(&tt, key, 0, (TtEntry){BOUND_EXACT, SCORE_WIN - 9, 5, 0});
    assert_int_equal(tt_probe(&tt, key, 0, 5).bound, BOUND_EXACT);
    assert_int_equal(tt_probe(&tt, twin, 0, 5).bound, BOUND_NONE);
    tt_free(&tt);
}

TEST(a_deep_entry_outlives_a_flood_of_shallow_ones) {
    TranspositionTable tt = small_table();
    Random random = random_seeded(5);
    const HashKey key = random_next(&random);
    tt_store(&tt, key, 0, (TtEntry){BOUND_LOWER, 12, 30, 77});
    for (int i = 0; i < 200000; i++) {
        tt_store(&tt, random_next(&random), 0, (TtEntry){BOUND_UPPER, 0, 1 + i % 8, 0});
    }
    assert_int_equal(tt_probe(&tt, key, 0, 20).move, 77);
    assert_int_equal(tt_permille(&tt), 1000);
    tt_free(&tt);
}

TEST(a_new_generation_finds_the_table_empty) {
    TranspositionTable tt = small_table();
    tt_begin(&tt, 0, 0);
    Random random = random_seeded(6);
    for (int i = 0; i < 20000; i++) {
        tt_store(&tt, random_next(&random), 0, (TtEntry){BOUND_LOWER, 12, 1 + i % 30, 77});
    }
    tt_begin(&tt, 1, 0);
    assert_int_equal(tt_permille(&tt), 0);
    // A store claims a whole bucket, whose other entries must not come back with it.
    for (int i = 0; i < 1000; i++) {
        tt_store(&tt, scramble((uint64_t)i + 1), 0, (TtEntry){BOUND_UPPER, 5, 4, 0});
    }
    random = random_seeded(6);
    for (int i = 0; i < 20000; i++) {
        assert_int_equal(tt_probe(&tt, random_next(&random), 0, 20).bound, BOUND_NONE);
    }
    tt_free(&tt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_comes_back_whole_and_only_for_its_key),
        cmocka_unit_test(wins_are_counted_from_the_node_that_finds_them),
        cmocka_unit_test(a_verdict_never_passes_to_a_key_that_shares_its_entry),
        cmocka_unit_test(a_deep_entry_outlives_a_flood_of_shallow_ones),
        cmocka_unit_test(a_new_generation_finds_the_table_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
