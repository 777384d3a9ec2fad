#include "base/numbers.h"
#include "embedded.h"
#include "endgame/endgame.h"
#include "engine.h"
#include "fixtures.h"
#include "rules/movegen.h"

typedef struct {
    int64_t outcomes[OUTCOME_UNKNOWN + 1];
    int longest_win;
} Census;

static Census census_of(Material material) {
    Census census = {0};
    for (Positions all = positions_of(material); positions_next(&all);) {
        const Ending ending = builtin_probe(builtin_table(), &all.position);
        census.outcomes[ending.outcome]++;
        if (ending.outcome == OUTCOME_WIN) {
            census.longest_win = max_int(census.longest_win, ending.plies);
        }
    }
    return census;
}

TEST(counts_equal_the_reference) {
    DataFile data;
    data_open(&data, "endings.tsv");
    int rows = 0;
    for (; data_next(&data); rows++) {
        const Force white = {(int)data_number(&data, 0), (int)data_number(&data, 1), 0};
        const Force black = {(int)data_number(&data, 2), (int)data_number(&data, 3), 0};
        const Census census = census_of((Material){white, black});
        assert_int_equal(census.outcomes[OUTCOME_WIN], data_number(&data, 4));
        assert_int_equal(census.outcomes[OUTCOME_DRAW], data_number(&data, 5));
        assert_int_equal(census.outcomes[OUTCOME_LOSS], data_number(&data, 6));
        assert_int_equal(census.longest_win, data_number(&data, 7));
    }
    assert_int_equal(rows, materials_of(2).count + materials_of(3).count + materials_of(4).count);
}

static int merit(Ending ending) {
    return ((int)ending.outcome - OUTCOME_DRAW) * (999 - ending.plies);
}

TEST(each_distance_follows_from_the_best_move) {
    Random random = random_seeded(1);
    for (int i = 0; i < 100000; i++) {
        const int whites = 1 + random_below(&random, 3);
        const int blacks = 1 + random_below(&random, BUILTIN_PIECES - whites);
        const Position position = random_position(&random, whites, blacks, 50);
        MoveList list;
        generate_moves(&position, &list);
        int best = merit((Ending){OUTCOME_LOSS, 0});
        for (int m = 0; m < list.count; m++) {
            const Position next = position_after(&position, list.moves[m]);
            const Ending reply = builtin_probe(builtin_table(), &next);
            best = max_int(best,
                           merit((Ending){outcome_for_opponent(reply.outcome), reply.plies + 1}));
        }
        assert_int_equal(merit(builtin_probe(builtin_table(), &position)), best);
    }
}

static Outcome outcome_of(const char *fen) {
    const Position position = position_from(fen);
    return builtin_probe(builtin_table(), &position).outcome;
}

TEST(knows_its_limits) {
    assert_int_equal(outcome_of("W:Wa1,c1,e1:Bb8,d8"), OUTCOME_UNKNOWN);
    assert_int_equal(outcome_of("W:W:Bb8"), OUTCOME_LOSS);
    assert_int_equal(outcome_of("B:W:Bb8"), OUTCOME_WIN);
    const Position uncrowned = position_of(RUSSIAN, (Placement){{set_of(0), set_of(9)}, 0}, WHITE);
    assert_int_equal(builtin_probe(builtin_table(), &uncrowned).outcome, OUTCOME_UNKNOWN);
}

TEST(an_engine_refuses_a_table_that_is_cut_short) {
    Assets assets = embedded_assets();
    assets.of[RUSSIAN].builtin_table.size--;
    assert_null(engine_create(assets));
}

static Verdict verdict_after_five_moves(const char *fen) {
    Game game = game_from_fen(fen);
    game.counters = (DrawCounters){FIVE_MOVES, FIVE_MOVES, FIVE_MOVES};
    assert_true(is_five_move_rule(game_verdict(&game)));
    return referee_verdict(builtin_table(), &game);
}

TEST(the_five_move_rules_lapse_in_a_won_position) {
    assert_int_equal(verdict_after_five_moves("W:WKc1,Ke1:BKh8"), VERDICT_LONE_KING);
    assert_int_equal(verdict_after_five_moves("W:WKc1,Ke1,Kg1:BKh8"), VERDICT_LONG_DIAGONAL);
    assert_int_equal(verdict_after_five_moves("W:WKa1,Ke1:BKf6"), VERDICT_IN_PLAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        reference_test(counts_equal_the_reference),
        cmocka_unit_test(each_distance_follows_from_the_best_move),
        cmocka_unit_test(knows_its_limits),
        cmocka_unit_test(an_engine_refuses_a_table_that_is_cut_short),
        cmocka_unit_test(the_five_move_rules_lapse_in_a_won_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
