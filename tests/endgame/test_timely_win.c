#include <stdlib.h>

#include "base/numbers.h"
#include "embedded.h"
#include "endgame/distance.h"
#include "fixtures.h"
#include "rules/movegen.h"

// How far each counter can rise from a position before it is reset or the game ends, plus one.
typedef struct {
    uint8_t king_plies;
    uint8_t material_plies;
} Rise;

static Rise *rises[MATERIAL_KEYS];

// Under the standard win and the worst defence.
static Rise rise_from(const Position *position) {
    const TableEntry entry = table_entry(&position->pieces, position->turn);
    Rise **table = &rises[material_key(entry.material)];
    if (*table == NULL) {
        *table = calloc(entry_count(entry.material), sizeof(Rise));
        assert_non_null(*table);
    }
    Rise *rise = &(*table)[entry.index];
    if (rise->material_plies != 0) {
        return *rise;
    }
    MoveList list;
    generate_moves(position, &list);
    Move standard;
    const Game game = game_from(position);
    if (find_timely_win(embedded_table(position->variant), &game, &list, 0, &standard)) {
        list.count = 1;
        list.moves[0] = standard;
    }
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        const Position next = position_after(position, move);
        const Rise after = is_capture(move) || move.crowns ? (Rise){0} : rise_from(&next);
        const int king_plies = is_king(piece_on(position, move.from)) ? after.king_plies : 0;
        rise->king_plies = (uint8_t)max_int(rise->king_plies, king_plies + 1);
        rise->material_plies = (uint8_t)max_int(rise->material_plies, after.material_plies + 1);
    }
    return *rise;
}

static void check_rises(Variant variant, Material material) {
    const bool has_three_kings = max_int(material.mover.kings, material.waiter.kings) == 3;
    for (Positions all = positions_in(variant, material); positions_next(&all);) {
        if (builtin_probe(embedded_table(variant), &all.position).outcome != OUTCOME_DRAW) {
            const Rise rise = rise_from(&all.position);
            assert_true(rise.king_plies < FIFTEEN_MOVES); // which covers three kings against one
            assert_true(rise.material_plies <=
                        (variant == POOL && has_three_kings ? THIRTEEN_MOVES - 1 : THIRTY_MOVES));
        }
    }
}

// Where one side has only men, each of its moves resets the one counter that applies.
static void check_table(Variant variant) {
    for (int pieces = 2; pieces <= BUILTIN_PIECES; pieces++) {
        const MaterialList list = materials_of(pieces);
        for (int i = 0; i < list.count; i++) {
            if (list.materials[i].mover.kings > 0 && list.materials[i].waiter.kings > 0) {
                check_rises(variant, list.materials[i]);
            }
        }
    }
    for (int i = 0; i < MATERIAL_KEYS; i++) {
        free(rises[i]);
        rises[i] = NULL;
    }
}

TEST(the_standard_win_always_comes_in_time) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        check_table(variant);
    }
}

static Move timely_move(const Game *game, Micros deadline) {
    MoveList list;
    generate_moves(&game->position, &list);
    Move move = {0};
    assert_true(find_timely_win(builtin_table(), game, &list, deadline, &move));
    return move;
}

static Move longest_defence(const Position *position) {
    MoveList list;
    generate_moves(position, &list);
    for (int i = 1; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        if (builtin_probe(builtin_table(), &next).plies ==
            builtin_probe(builtin_table(), position).plies - 1) {
            return list.moves[i];
        }
    }
    return list.moves[0];
}

// A deadline that has passed leaves only the standard win.
static bool wins(Game game, Micros deadline) {
    const Side winner = game.position.turn;
    while (referee_verdict(builtin_table(), &game) == VERDICT_IN_PLAY) {
        game_play(&game, game.position.turn == winner ? timely_move(&game, deadline)
                                                      : longest_defence(&game.position));
    }
    return referee_verdict(builtin_table(), &game) == VERDICT_NO_MOVE &&
           game.position.turn != winner;
}

static Game random_long_win(Random *random) {
    for (;;) {
        const Position position = random_position(random, 3, 1, 60);
        const Ending ending = builtin_probe(builtin_table(), &position);
        if (position.turn == WHITE && ending.outcome == OUTCOME_WIN && ending.plies >= 21 &&
            ending.plies <= 45 && kings_of(&position, BLACK) != 0) {
            return game_from(&position);
        }
    }
}

TEST(a_slower_move_is_played_when_the_counter_is_nearly_out) {
    Random random = random_seeded(4);
    int rescued = 0;
    for (int i = 0; i < 60; i++) {
        Game game = random_long_win(&random);
        assert_true(wins(game, NEVER));
        game.counters = (DrawCounters){.king_plies = 28, .material_plies = 28};
        rescued += !wins(game, 0) && wins(game, NEVER);
    }
    assert_true(rescued > 0);
}

static Verdict rule_against(const Game *game) {
    return rule_against_win(&(Endings){.builtin = builtin_table()}, game, NEVER);
}

TEST(the_rule_that_cuts_a_win_short_is_named) {
    Random random = random_seeded(6);
    int cut_short = 0;
    for (int i = 0; i < 60; i++) {
        Game game = random_long_win(&random);
        assert_int_equal(rule_against(&game), VERDICT_IN_PLAY);
        game.counters = (DrawCounters){.king_plies = 26, .material_plies = 26};
        const Verdict rule = rule_against(&game);
        if (rule == VERDICT_IN_PLAY) {
            assert_true(wins(game, NEVER));
            game_play(&game, timely_move(&game, NEVER));
            assert_int_equal(rule_against(&game), VERDICT_IN_PLAY);
        } else {
            cut_short++;
            const bool has_man = men_of(&game.position, WHITE) != 0;
            assert_int_equal(rule, has_man ? VERDICT_KING_MOVES : VERDICT_THREE_KINGS);
        }
    }
    assert_in_range(cut_short, 1, 59);
}

TEST(a_third_repetition_is_avoided) {
    Random random = random_seeded(5);
    int avoided = 0;
    for (int i = 0; i < 60; i++) {
        Game game = random_long_win(&random);
        const Move standard = timely_move(&game, NEVER);
        if (!is_king(piece_on(&game.position, standard.from)) || is_capture(standard)) {
            continue;
        }
        // Pretend that the standard move's position stood three and seven plies ago.
        game.plies = 8;
        game.counters = (DrawCounters){.king_plies = 7, .material_plies = 7};
        for (int ply = 1; ply < 8; ply++) {
            game.earlier[ply] = ply % 4 == 1 ? position_after(&game.position, standard).pieces
                                             : random_position(&random, 3, 1, 100).pieces;
        }
        const Move move = timely_move(&game, NEVER);
        if (!move_equal(move, standard)) {
            avoided++;
            assert_true(wins(game, NEVER));
        }
    }
    assert_true(avoided > 0);
}

TEST(there_is_no_move_without_a_win) {
    static const char *const FENS[] = {"W:WKc1,Ke1:BKh8", "W:Wa1,c1,e1:Bb8,d8", "W:W:Bb8"};
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        const Game game = game_from_fen(FENS[i]);
        MoveList list;
        generate_moves(&game.position, &list);
        Move move;
        assert_false(find_timely_win(builtin_table(), &game, &list, NEVER, &move));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_win_always_comes_in_time),
        cmocka_unit_test(a_slower_move_is_played_when_the_counter_is_nearly_out),
        cmocka_unit_test(the_rule_that_cuts_a_win_short_is_named),
        cmocka_unit_test(a_third_repetition_is_avoided),
        cmocka_unit_test(there_is_no_move_without_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
