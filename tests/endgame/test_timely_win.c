// The built-in distances and the searches on top of them, against plain game trees.
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "embedded.h"
#include "endgame/distance.h"
#include "endgame/tables/distance_file.h"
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
    const ByteSpan table_of_game = embedded_table(position->variant);
    if (builtin_probe(table_of_game, position).outcome == OUTCOME_WIN &&
        builtin_best_move(table_of_game, position, &standard)) {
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
    // Fifteen moves also cover three kings against one. English has no limit but the first.
    const int most_king_plies = variant == ENGLISH ? FORTY_MOVES : FIFTEEN_MOVES;
    const int most_plies = variant == ENGLISH                   ? UINT8_MAX
                           : variant == POOL && has_three_kings ? THIRTEEN_MOVES - 1
                                                                : THIRTY_MOVES;
    for (Positions all = positions_in(variant, material); positions_next(&all);) {
        if (builtin_probe(embedded_table(variant), &all.position).outcome != OUTCOME_DRAW) {
            const Rise rise = rise_from(&all.position);
            assert_true(rise.king_plies < most_king_plies && rise.material_plies <= most_plies);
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
    for (Variant variant = 0; (int)variant < WALKED_TABLES; variant++) {
        check_table(variant);
    }
}

// Of one game and its repeats. It knows the counters only through the rules.
typedef struct {
    ByteSpan table;
    Side winner;
    Repeats repeats;
    bool takes_quickest_only;
    struct {
        HashKey key;
        bool is_in_time;
    } known[1 << 16];
} Tree;

static bool is_in_time_by_tree(Tree *tree, const CountedPosition *at);

static bool are_moves_in_time(Tree *tree, const CountedPosition *at, Ending ending) {
    const bool wins = at->position.turn == tree->winner;
    MoveList list;
    generate_moves(&at->position, &list);
    // The quickest moves first, and then the others.
    for (int i = 0; i < (wins && tree->takes_quickest_only ? 1 : 2) * list.count; i++) {
        const CountedPosition next = counted_after(at, list.moves[i % list.count]);
        const Ending reply = builtin_probe(tree->table, &next.position);
        if ((reply.plies == ending.plies - 1) == (i < list.count) &&
            reply.outcome == outcome_for_opponent(ending.outcome) &&
            (!is_among_repeats(&tree->repeats, &next.position) &&
             is_in_time_by_tree(tree, &next)) == wins) {
            return wins;
        }
    }
    return !wins;
}

// From fresh counters the win is in time, as the test above proves.
static bool is_in_time_by_tree(Tree *tree, const CountedPosition *at) {
    const Ending ending = builtin_probe(tree->table, &at->position);
    if (ending.plies == 0 || at->counters.material_plies == 0) {
        return true;
    }
    const HashKey key = position_key(&at->position) ^
                        scramble(at->counters.king_plies << 8 | at->counters.material_plies);
    const size_t slot = key % COUNT_OF(tree->known);
    if (tree->known[slot].key != key) {
        tree->known[slot].is_in_time =
            !counters_ran_out(at->counters, &at->position) && are_moves_in_time(tree, at, ending);
        tree->known[slot].key = key;
    }
    return tree->known[slot].is_in_time;
}

static bool wins_in_time(const Game *game, Side winner, bool takes_quickest_only) {
    static Tree tree;
    memset(&tree, 0, sizeof tree);
    tree.table = embedded_table(game->position.variant);
    tree.winner = winner;
    tree.takes_quickest_only = takes_quickest_only;
    list_repeats(game, &tree.repeats);
    const CountedPosition at = game_counted(game);
    return is_in_time_by_tree(&tree, &at);
}

// Won or lost, with kings on both sides. They have wandered, and often gone back, and the counters
// allow only a few more plies.
static Game wandering_game(Random *random, Variant variant) {
    const ByteSpan table = embedded_table(variant);
    for (;;) {
        const int whites = 2 + random_below(random, 2);
        const Position start =
            under_rules(variant, random_position(random, whites, 4 - whites, 75));
        const Ending ending = builtin_probe(table, &start);
        if (!both_have_kings(&start) || ending.plies < 5 || ending.plies > 15) {
            continue;
        }
        Game game = game_from(&start);
        Move earlier[2] = {0};
        for (int ply = 0; ply < 9 && has_legal_move(&game.position); ply++) {
            Move move = random_move(random, &game.position);
            MoveList legal;
            generate_moves(&game.position, &legal);
            const Move back = {.from = earlier[ply % 2].to, .to = earlier[ply % 2].from};
            if (ply < 2) {
                builtin_best_move(table, &game.position, &move);
            } else if (move_list_find(&legal, back) >= 0 && ply != 7) {
                move = back;
            }
            game_play(&game, earlier[ply % 2] = move);
        }
        const int left = 1 + random_below(random, 9);
        if (game.counters.king_plies == 9 &&
            is_decisive(builtin_probe(table, &game.position).outcome)) {
            while (counters_allow(game.counters, &game.position, left + 1)) {
                game.counters.king_plies++;
                game.counters.material_plies++;
            }
            if (!is_draw(referee_verdict(table, &game)) && has_legal_move(&game.position)) {
                return game;
            }
        }
    }
}

static Endings built_in(Variant variant) {
    const GameAssets assets = embedded_assets().of[variant];
    return (Endings){
        assets.builtin_table,
        tables_open(assets.builtin_files, folder_reader(variant, ""), 64 << 20, (Interruption){0}),
        .paces = assets.builtin_paces};
}

TEST(the_timing_heeds_the_counters_and_the_repeats) {
    const Allowance ample = {1 << 16, .deadline = NEVER};
    int counts[TIMING_LATE + 1] = {0};
    int late_by_repetition = 0;
    int lengths = 0;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const Endings endings = built_in(variant);
        Prober prober = prober_start(&endings, false, NEVER);
        Gauge *gauge = gauge_open(&prober, false);
        Random random = random_seeded(variant);
        for (int i = 0; i < 150; i++) {
            const Game game = wandering_game(&random, variant);
            const CountedPosition at = game_counted(&game);
            const Ending ending = builtin_probe(endings.builtin, &game.position);
            const Side turn = game.position.turn;
            const Side winner = ending.outcome == OUTCOME_WIN ? turn : opponent_of(turn);
            const Distance distance = with_repetitions(
                gauge, &game, ending.outcome, position_distance(gauge, &at, ending.outcome), ample);
            const bool is_late = !wins_in_time(&game, winner, false);
            assert_int_equal(distance_timing(distance), is_late ? TIMING_LATE : TIMING_IN_TIME);
            counts[distance_timing(distance)]++;
            late_by_repetition += distance.draw_rule == VERDICT_REPETITION;
            if (quickest_win_is_in_time(endings.builtin, &game, ample)) {
                assert_true(wins_in_time(&game, winner, true));
                lengths++;
            }
        }
        gauge_close(gauge);
        tables_close(endings.tables);
    }
    assert_true(counts[TIMING_IN_TIME] > 50 && counts[TIMING_LATE] > 50);
    assert_true(late_by_repetition > 0 && lengths > 50);
}

static int sample_count = 300;

// The files that the build made them from have every entry, and nothing is worked out.
static void compare_with_files(Variant variant, const char *folder, Material file) {
    const Endings own = built_in(variant);
    const Endings with_files = {own.builtin,
                                tables_open(embedded_assets().of[variant].builtin_files,
                                            folder_reader(variant, folder), 64 << 20,
                                            (Interruption){0}),
                                .paces = own.paces};
    Prober probers[2] = {prober_start(&own, false, NEVER), prober_start(&with_files, false, NEVER)};
    Gauge *gauges[2] = {gauge_open(&probers[0], false), gauge_open(&probers[1], false)};
    Random random = random_seeded((uint64_t)material_key(file));
    for (int found = 0; found < sample_count;) {
        CountedPosition at = {random_position_of(&random, variant, file), {0}};
        const Outcome outcome = prober_ask(&probers[0], &at.position, PROBE_INSISTENT).outcome;
        if (!is_decisive(outcome)) {
            continue;
        }
        found++;
        if (both_have_kings(&at.position)) {
            const int limit = king_plies_limit(variant);
            at.counters.king_plies =
                (uint8_t)(limit - 1 - random_below(&random, found % 2 ? limit : 4));
            at.counters.material_plies =
                (uint8_t)(at.counters.king_plies + found % 3 / 2 * random_below(&random, 30));
        }
        const Distance mine = position_distance(gauges[0], &at, outcome);
        const Distance stored = position_distance(gauges[1], &at, outcome);
        assert_int_not_equal(distance_timing(stored), TIMING_UNKNOWN);
        assert_int_equal(distance_timing(mine), distance_timing(stored));
        assert_true(mine.timely_plies == stored.timely_plies ||
                    (mine.timely_plies == UNCOUNTED && !both_have_kings(&at.position) &&
                     stored.timely_plies > SHORT_PLIES));
    }
    for (int i = 0; i < 2; i++) {
        assert_false(gauge_has_failed(gauges[i]));
        gauge_close(gauges[i]);
        tables_close(probers[i].endings.tables);
    }
}

TEST(five_pieces_agree_with_whole_files) {
    for (Variant variant = 0; (int)variant < WALKED_TABLES; variant++) {
        char folder[PATH_SIZE];
        snprintf(folder, sizeof folder, "%s/%s", BUILTIN_FILES_FOLDER, VARIANT_NAMES[variant]);
        for (Material file = {0}; next_table_file(&file, BUILTIN_FILE_PIECES);) {
            assert_int_equal(
                table_file_state(folder_reader(variant, folder), file, FILE_OF_DISTANCES),
                TABLE_SOUND);
            compare_with_files(variant, folder, file);
        }
    }
}

// "test_endgame_timely_win N" compares N positions of each file.
int main(int argc, char **argv) {
    sample_count = argc == 2 ? (int)strtol(argv[1], NULL, 10) : sample_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_win_always_comes_in_time),
        cmocka_unit_test(the_timing_heeds_the_counters_and_the_repeats),
        cmocka_unit_test(five_pieces_agree_with_whole_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
