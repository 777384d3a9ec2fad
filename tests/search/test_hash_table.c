#include "support/testing.h"

#include "search/hash_table.h"

static HashTable small_table(void) {
    HashTable table = {0};
    assert_true(hash_table_allocate(&table, 1 << 16));
    return table;
}

TEST(a_finding_comes_back_whole_and_only_for_its_key) {
    HashTable table = small_table();
    Random random = random_seeded(4);
    for (int i = 0; i < 10000; i++) {
        const HashKey key = random_next(&random);
        const Finding stored = {(Bound)(1 + random_below(&random, 3)),
                                random_below(&random, 10001) - 5000, 1 + random_below(&random, 100),
                                (MoveCode)random_below(&random, 1024)};
        hash_table_store(&table, key, 3, stored);
        const Finding found = hash_table_find(&table, key, 7, stored.depth);
        assert_int_equal(found.bound, stored.bound);
        assert_int_equal(found.score, stored.score);
        assert_int_equal(found.depth, stored.depth);
        assert_int_equal(found.move, stored.move);
        assert_int_equal(hash_table_find(&table, key ^ 1 << 20, 7, stored.depth).bound, BOUND_NONE);
    }
    hash_table_free(&table);
}

TEST(wins_are_counted_from_the_node_that_finds_them) {
    HashTable table = small_table();
    hash_table_store(&table, 1 << 30, 4, (Finding){BOUND_EXACT, SCORE_WIN - 9, 5, 0});
    assert_int_equal(hash_table_find(&table, 1 << 30, 10, 5).score, SCORE_WIN - 15);
    hash_table_store(&table, 1 << 29, 4, (Finding){BOUND_EXACT, 9 - SCORE_TABLE_WIN, 5, 0});
    assert_int_equal(hash_table_find(&table, 1 << 29, 2, 5).score, 7 - SCORE_TABLE_WIN);
    hash_table_free(&table);
}

TEST(a_verdict_never_passes_to_a_key_that_shares_its_entry) {
    HashTable table = small_table();
    const HashKey key = scramble(1);
    const HashKey twin = key ^ 1; // an entry has no room for the lowest bits
    hash_table_store(&table, key, 0, (Finding){BOUND_EXACT, 12, 5, 0});
    assert_int_equal(hash_table_find(&table, twin, 0, 5).score, 12);
    hash_table_store(&table, key, 0, (Finding){BOUND_EXACT, SCORE_WIN - 9, 5, 0});
    assert_int_equal(hash_table_find(&table, key, 0, 5).bound, BOUND_EXACT);
    assert_int_equal(hash_table_find(&table, twin, 0, 5).bound, BOUND_NONE);
    hash_table_free(&table);
}

TEST(a_deep_finding_outlives_a_flood_of_shallow_ones) {
    HashTable table = small_table();
    Random random = random_seeded(5);
    const HashKey key = random_next(&random);
    hash_table_store(&table, key, 0, (Finding){BOUND_LOWER, 12, 30, 77});
    for (int i = 0; i < 200000; i++) {
        hash_table_store(&table, random_next(&random), 0, (Finding){BOUND_UPPER, 0, 1 + i % 8, 0});
    }
    assert_int_equal(hash_table_find(&table, key, 0, 20).move, 77);
    assert_int_equal(hash_table_permille(&table), 1000);
    hash_table_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finding_comes_back_whole_and_only_for_its_key),
        cmocka_unit_test(wins_are_counted_from_the_node_that_finds_them),
        cmocka_unit_test(a_verdict_never_passes_to_a_key_that_shares_its_entry),
        cmocka_unit_test(a_deep_finding_outlives_a_flood_of_shallow_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
