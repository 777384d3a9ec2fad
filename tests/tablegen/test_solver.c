#include <string.h>

#include "base/numbers.h"
#include "endgame/fixtures.h"

// The two solvers share no method: one takes moves back, and the other sweeps matrices.
TEST(agrees_with_the_builtin_table) {
    static const Material MATERIALS[] = {
        {{1, 0}, {1, 0}}, {{1, 1}, {0, 1}}, {{2, 1}, {0, 1}}, {{0, 3}, {0, 1}},
        {{3, 0}, {1, 0}}, {{2, 0}, {2, 0}}, {{1, 1}, {2, 0}}, {{0, 2}, {1, 1}},
    };
    for (int i = 0; i < COUNT_OF(MATERIALS); i++) {
        assert_solver_agrees(builtin_table(), MATERIALS[i]);
    }
}

TEST(a_position_has_one_entry_whatever_its_colour) {
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        const int whites = 1 + random_below(&random, 5);
        const Position position =
            random_position(&random, whites, 1 + random_below(&random, 6 - whites), 50);
        const Position turned = position_turned(&position);
        const TableEntry entry = table_entry(&position.pieces, position.turn);
        const TableEntry twin = table_entry(&turned.pieces, turned.turn);
        assert_memory_equal(&entry, &twin, sizeof entry);
        assert_true(entry.index < entry_count(entry.material));
    }
}

TEST(blocks_come_back_as_they_were_packed) {
    Random random = random_seeded(2);
    for (int i = 0; i < 600; i++) {
        uint8_t outcomes[BLOCK_ENTRIES];
        int outcome = 0;
        for (int entry = 0; entry < BLOCK_ENTRIES; entry++) {
            outcome = random_below(&random, 1 << i % 14) == 0 ? random_below(&random, 4) : outcome;
            outcomes[entry] = (uint8_t)outcome;
        }
        uint8_t packed[MAX_PACKED_BLOCK];
        const size_t size = block_pack(outcomes, packed);
        Block block;
        assert_false(block_unpack(packed, size - 1, &block));
        assert_true(block_unpack(packed, size, &block));
        for (int entry = 0; entry < BLOCK_ENTRIES; entry++) {
            const Outcome found = outcome_in_word(block.words[entry / ENTRIES_PER_WORD], entry);
            assert_true(found == outcomes[entry] || outcomes[entry] == OUTCOME_UNKNOWN);
        }
        memset(packed, 250 + i % 6, 2); // runs that are too long, and a byte that is no run
        assert_false(block_unpack(packed, 2, &block));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_builtin_table),
        cmocka_unit_test(a_position_has_one_entry_whatever_its_colour),
        cmocka_unit_test(blocks_come_back_as_they_were_packed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
