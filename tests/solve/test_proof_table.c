#include "support/testing.h"

#include <sys/resource.h>

#include "solve/proof_table.h"

enum { ALLOWANCE = 64 << 20, TOO_MANY = 1 << 30 };

TEST(a_refusal_of_the_system_is_told_from_the_end_of_the_allowance) {
    ProofTable table;
    assert_true(proof_table_create(&table, ALLOWANCE / 64));
    assert_false(proof_table_reserve(&table, TOO_MANY));
    assert_false(table.was_refused_memory);
    proof_table_free(&table);

    struct rlimit usual;
    getrlimit(RLIMIT_AS, &usual);
    assert_true(proof_table_create(&table, ALLOWANCE));
    setrlimit(RLIMIT_AS, &(struct rlimit){0, usual.rlim_max});
    const bool has_room = proof_table_reserve(&table, TOO_MANY);
    setrlimit(RLIMIT_AS, &usual);
    assert_false(has_room);
    assert_true(table.was_refused_memory);
    proof_table_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_of_the_system_is_told_from_the_end_of_the_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
