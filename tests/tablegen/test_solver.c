#include <string.h>

#include "base/numbers.h"
#include "endgame/fixtures.h"
#include "tablegen/packing.h"

// The two solvers share no method: one takes moves back, and the other sweeps matrices.
TEST(agrees_with_the_builtin_table) {
    static const char *const NAMES[] = {"m-m",   "mk-k",  "mmk-k", "kkk-k",
                                        "mmm-m", "mm-mm", "mk-mm", "kk-mk"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_solver_agrees(RUSSIAN, builtin_table(), material_named(NAMES[i]));
    }
}

TEST(a_position_has_one_entry_whatever_its_colour) {
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        const int whites = 1 + random_below(&random, 6);
        const Position position =
            random_position(&random, whites, 1 + random_below(&random, 7 - whites), 50);
        const Position turned = position_turned(&position);
        const TableEntry entry = table_entry(&position.pieces, position.turn);
        const TableEntry twin = table_entry(&turned.pieces, turned.turn);
        assert_true(material_equal(entry.material, twin.material) && entry.index == twin.index);
        assert_true(entry.index < entry_count(entry.material));
    }
}

TEST(chunks_come_back_as_they_were_packed) {
    Random random = random_seeded(2);
    for (int i = 0; i < 100; i++) {
        static uint8_t outcomes[CHUNK_ENTRIES];
        Planes planes = {0};
        int outcome = i % 4;
        for (uint32_t entry = 0; entry < CHUNK_ENTRIES; entry++) {
            outcome = i == 0                                    ? (int)(entry % 3) // the most runs
                      : random_below(&random, 1 << i % 21) == 0 ? random_below(&random, 4)
                                                                : outcome;
            outcomes[entry] = (uint8_t)outcome;
            if (outcome != OUTCOME_UNKNOWN) {
                planes.of[outcome][entry / WORD_BITS] |= bit_of(entry);
            }
        }
        static uint8_t runs[MAX_RUN_BYTES];
        const size_t size = pack_runs(&planes, runs);
        Chunk chunk;
        assert_false(chunk_unpack((ByteSpan){runs, size - 1}, &chunk));
        assert_true(chunk_unpack((ByteSpan){runs, size}, &chunk));
        for (uint32_t entry = 0; entry < CHUNK_ENTRIES; entry++) {
            assert_true(outcome_in_chunk(&chunk, entry) == outcomes[entry] ||
                        outcomes[entry] == OUTCOME_UNKNOWN);
        }
        memset(runs, 255, 6); // two runs that each fill the chunk
        assert_false(chunk_unpack((ByteSpan){runs, 6}, &chunk));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_builtin_table),
        cmocka_unit_test(a_position_has_one_entry_whatever_its_colour),
        cmocka_unit_test(chunks_come_back_as_they_were_packed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
