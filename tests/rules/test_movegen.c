#include "support/testing.h"

#include "base/numbers.h"
#include "rules/movegen.h"

TEST(perft_from_the_start_matches_the_published_counts) {
    static const uint64_t COUNTS[] = {1,     7,      49,     302,     1469,     7482,
                                      37986, 190146, 929899, 4570586, 22444032, 110917189};
    const Position start = position_start(RUSSIAN);
    for (int depth = 0; depth < COUNT_OF(COUNTS); depth++) {
        assert_int_equal(perft(&start, depth), COUNTS[depth]);
    }
}

TEST(perft_matches_the_reference_data_where_the_games_differ) {
    DataFile data;
    int rows = 0;
    for (data_open(&data, "perft-variants.tsv"); data_next(&data); rows++) {
        for (Variant variant = RUSSIAN; variant <= POOL; variant++) {
            const Position position = position_in(variant, data.fields[0]);
            assert_int_equal(perft(&position, 4), data_number(&data, 1 + (int)variant));
        }
    }
    assert_true(rows >= 100);
}

typedef struct {
    MoveList legal;
    bool has_route[MAX_MOVES];
} Routes;

static void note_route(const Route *route, void *context) {
    Routes *routes = context;
    const int place = move_list_find(&routes->legal, route->move);
    assert_true(place >= 0);
    routes->has_route[place] = true;
}

TEST(the_routes_are_those_of_the_legal_captures) {
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        const int whites = 1 + random_below(&random, 8);
        const Position position =
            under_rules((Variant)(i % VARIANT_COUNT),
                        random_position(&random, whites, 1 + random_below(&random, 12), 30));
        Routes routes = {0};
        generate_captures(&position, &routes.legal);
        visit_routes(&position, note_route, &routes);
        for (int m = 0; m < routes.legal.count; m++) {
            assert_true(routes.has_route[m]);
        }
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
            const Position rebuilt = position_of(RUSSIAN, next.pieces, next.turn);
            assert_memory_equal(next.cells, rebuilt.cells, sizeof next.cells);
            assert_memory_equal(next.counts, rebuilt.counts, sizeof next.counts);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_from_the_start_matches_the_published_counts),
        reference_test(perft_matches_the_reference_data_where_the_games_differ),
        cmocka_unit_test(the_routes_are_those_of_the_legal_captures),
        reference_test(perft_with_kings_matches_the_reference_data),
        cmocka_unit_test(quick_tests_and_piece_sets_agree_with_the_mailbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
