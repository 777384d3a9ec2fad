#include "support/testing.h"

#include "base/numbers.h"
#include "rules/movegen.h"

TEST(perft_from_the_start_matches_the_published_counts) {
    static const uint64_t COUNTS[] = {1,     7,      49,     302,     1469,     7482,
                                      37986, 190146, 929899, 4570586, 22444032, 110917189};
    const Position start = position_start();
    for (int depth = 0; depth < COUNT_OF(COUNTS); depth++) {
        assert_int_equal(perft(&start, depth), COUNTS[depth]);
    }
}

TEST(perft_with_kings_matches_the_reference_data) {
    DataFile data;
    int rows = 0;
    for (data_open(&data, "perft.tsv"); data_next(&data); rows++) {
        const Position position = position_from(data.fields[0]);
        for (int depth = 1; depth <= 5; depth++) {
            assert_int_equal(perft(&position, depth), data_number(&data, 1 + depth));
        }
    }
    assert_int_equal(rows, 200);
}

TEST(quick_tests_and_piece_sets_agree_with_the_mailbox) {
    Random random = random_seeded(1);
    for (int i = 0; i < 50000; i++) {
        const Position position =
            random_position(&random, 1 + random_below(&random, 12), 1 + random_below(&random, 12),
                            random_below(&random, 100));
        MoveList list;
        generate_captures(&position, &list);
        assert_int_equal(must_capture(&position), list.count > 0);
        generate_moves(&position, &list);
        assert_int_equal(has_legal_move(&position), list.count > 0);

        const Position turned = position_turned(&position);
        assert_int_equal(perft(&turned, 1), list.count);
        for (int j = 0; j < list.count; j++) {
            assert_int_equal(move_list_find(&list, list.moves[j]), j);
            const Position next = position_after(&position, list.moves[j]);
            const Position rebuilt = position_of(next.pieces, next.turn);
            assert_memory_equal(next.cells, rebuilt.cells, sizeof next.cells);
            assert_memory_equal(next.counts, rebuilt.counts, sizeof next.counts);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_from_the_start_matches_the_published_counts),
        cmocka_unit_test(perft_with_kings_matches_the_reference_data),
        cmocka_unit_test(quick_tests_and_piece_sets_agree_with_the_mailbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
