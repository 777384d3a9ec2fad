// Whatever the solver says is true, however it is limited or stopped.
#include <string.h>

#include "base/numbers.h"
#include "judging.h"
#include "notation/fen.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"
#include "solve/solution_record.h"
#include "support/pdn_text.h"

enum { MEMORY = 8 << 20, AMPLE_NODES = 3000000 };

static Engine *blind;  // has no tables
static Engine *seeing; // has the built-in ones

static Solver *solver_for(Engine *engine, const char *fen, size_t memory) {
    const Position position = position_from(fen);
    Solver *solver = solver_at(engine, &position, memory);
    assert_non_null(solver);
    return solver;
}

static PdnGame record_of(const Solution *solution) {
    PdnGame record = pdn_game_from(&solution->position);
    pdn_add_solution(&record, solution, SQUARES_AS_USUAL, LANGUAGE_ENGLISH);
    return record;
}

static Position any_position(Random *random, int pieces) {
    const int whites = 1 + random_below(random, pieces - 1);
    return random_position(random, whites, pieces - whites, 25 * random_below(random, 5));
}

TEST(proofs_hold_in_the_other_games) {
    Random random = random_seeded(17);
    int proven[VARIANT_COUNT] = {0};
    for (int i = 0; i < 50 * (VARIANT_COUNT - 1); i++) {
        const Variant variant = (Variant)(1 + i / 50);
        const Position position = under_rules(variant, any_position(&random, 2 + i % 3));
        Solver *solver = solver_at(blind, &position, MEMORY);
        const Solution *solution =
            solver_run(solver, (SolveLimits){.nodes = 20000, .tree_moves = 20});
        assert_tables_agree(seeing, solution);
        assert_proofs_are_sound(solver, blind, solution);
        proven[variant] += solution->result != OUTCOME_UNKNOWN;
        solver_destroy(solver);
    }
    for (int variant = 1; variant < VARIANT_COUNT; variant++) {
        assert_true(proven[variant] >= 10);
    }
}

// With no tables, every draw between kings rests on repetitions.
TEST(hidden_tables_and_the_checker_agree_under_any_limit) {
    Random random = random_seeded(1);
    int counts[OUTCOME_UNKNOWN + 1] = {0};
    for (int i = 0; i < 120; i++) {
        const bool is_duel = i % 10 == 0; // of two kings, given the nodes that a draw needs
        const Position position =
            is_duel ? random_position(&random, 1, 1, 100) : any_position(&random, 2 + i % 3);
        Solver *solver =
            solver_at(blind, &position, is_duel ? MEMORY : MEMORY >> random_below(&random, 9));
        const Solution *solution = NULL;
        for (int run = 0; run < 2; run++) {
            const int most = is_duel ? AMPLE_NODES / 4 : 100 << random_below(&random, 11);
            const int nodes = 1 + random_below(&random, most);
            solution = solver_run(solver, (SolveLimits){.nodes = nodes, .tree_moves = 20 * run});
            assert_tables_agree(seeing, solution);
        }
        assert_proofs_are_sound(solver, blind, solution);
        counts[solution->result]++;
        solver_destroy(solver);
    }
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 5, 100);
    }
}

TEST(proofs_that_end_in_the_tables_replay) {
    Random random = random_seeded(2);
    int counts[OUTCOME_UNKNOWN + 1] = {0};
    for (int i = 0; i < 60; i++) {
        const Position position = random_position(&random, 3, 2 + i % 3, 20);
        Solver *solver = solver_at(seeing, &position, MEMORY);
        const Solution *solution = solver_run(solver, (SolveLimits){.nodes = 20000});
        assert_proofs_are_sound(solver, seeing, solution);
        counts[solution->result]++;
        solver_destroy(solver);
    }
    assert_true(counts[OUTCOME_WIN] >= 5 && counts[OUTCOME_DRAW] >= 5 && counts[OUTCOME_LOSS] >= 5);
}

TEST(inside_the_tables_a_win_is_played_to_the_end) {
    Random random = random_seeded(3);
    for (int i = 0; i < 50; i++) {
        const Position position = any_position(&random, 4);
        Solver *solver = solver_at(seeing, &position, MEMORY);
        const Solution *solution = solver_run(solver, (SolveLimits){.tree_moves = 50});
        assert_int_equal(solution->end, SOLVE_COMPLETE);
        assert_tables_agree(seeing, solution);
        int last = 0;
        while (solution->tree[last].first_child != 0) {
            last = solution->tree[last].first_child;
        }
        assert_true(solution->result == OUTCOME_DRAW || solution->tree[last].end == END_NO_MOVE);
        PdnGame record = record_of(solution);
        PdnGame again = pdn_from_text(pdn_text_of(&record));
        assert_int_equal(again.item_count, record.item_count);
        pdn_game_free(&record);
        pdn_game_free(&again);
        solver_destroy(solver);
    }
}

// Three kings that hold the long diagonal beat one, and two do not. Both proofs are full of cycles.
#define TRIANGLE "W:WKa1,Kc1,Ke1:BKb8"
#define FORTRESS "W:WKa3,Kc1:BKh8"

TEST(repetitions_neither_hide_a_win_nor_make_one) {
    static const char *const FENS[] = {TRIANGLE, FORTRESS};
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        Solver *solver = solver_for(blind, FENS[i], MEMORY);
        const Solution *solution = NULL;
        for (int runs = 0; solution == NULL || solution->result == OUTCOME_UNKNOWN; runs++) {
            assert_true(runs < 14);
            solution = solver_run(solver, (SolveLimits){.nodes = 1000 << runs});
        }
        assert_int_equal(solution->result, i == 0 ? OUTCOME_WIN : OUTCOME_DRAW);
        assert_tables_agree(seeing, solution);
        solver_destroy(solver);
    }
}

// A proof with the hero's move changed at the start.
typedef struct {
    Proof sound;
    const char *after; // or NULL for no move
} Spoiled;

static bool play_spoiled(void *context, const char *position, PlainPosition *after) {
    const Spoiled *spoiled = context;
    if (strcmp(position, spoiled->sound.start.text) != 0) {
        return spoiled->sound.strategy(spoiled->sound.context, position, after);
    }
    snprintf(after->text, sizeof after->text, "%s", spoiled->after != NULL ? spoiled->after : "");
    return spoiled->after != NULL;
}

static PlainResult ask_unspoiled(void *context, const char *position) {
    const Spoiled *spoiled = context;
    return spoiled->sound.tables(spoiled->sound.context, position);
}

// Spoils the first move in every way, and counts the faults. The solver may consult the tables, so
// that it has a move wherever one exists, but the checker may not.
static void count_faults(const char *fen, Outcome claim, int counts[PROOF_CIRCULAR + 1]) {
    const Position start = position_from(fen);
    Witness witness = {solver_for(seeing, fen, MEMORY), blind, claim == OUTCOME_WIN, RUSSIAN};
    Spoiled spoiled = {.sound = proof_from(&witness, &start, start.turn)};
    Proof proof = spoiled.sound;
    long size = 0;
    assert_int_equal(check_proof(&proof, &size), PROOF_SOUND);
    proof.strategy = play_spoiled;
    proof.tables = ask_unspoiled;
    proof.context = &spoiled;
    assert_int_equal(check_proof(&proof, &size), PROOF_LACKS_MOVE);
    spoiled.after = proof.start.text;
    assert_int_equal(check_proof(&proof, &size), PROOF_ILLEGAL_MOVE);

    MoveList list;
    generate_moves(&start, &list);
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(&start, list.moves[i]);
        const KallistoPosition after = kallisto_position(&next);
        spoiled.after = after.text;
        const ProofFault fault = check_proof(&proof, &size);
        const bool keeps_claim = outcome_for_opponent(engine_probe(seeing, &next)) >= claim;
        assert_true(keeps_claim ? fault == PROOF_SOUND || fault == PROOF_CIRCULAR
                                : fault != PROOF_SOUND);
        counts[fault]++;
    }
    solver_destroy(witness.solver);
}

TEST(the_checker_rejects_a_proof_with_one_move_spoiled) {
    int counts[PROOF_CIRCULAR + 1] = {0};
    Random random = random_seeded(5);
    for (int tried = 0; tried < 20;) {
        const Position position = random_position(&random, 3, 1, 100);
        const Ending ending = builtin_probe(builtin_table(), &position);
        if (ending.outcome == OUTCOME_WIN && ending.plies >= 7 && ending.plies <= 11) {
            count_faults(fen_of(&position).text, OUTCOME_WIN, counts);
            tried++;
        }
    }
    assert_true(counts[PROOF_CIRCULAR] > 0); // still won, but never finished
    memset(counts, 0, sizeof counts);
    count_faults("W:WKa1:BKh6", OUTCOME_DRAW, counts);
    assert_true(counts[PROOF_BAD_ENDING] > 0 && counts[PROOF_SOUND] > 0);
}

TEST(a_study_has_its_key_and_its_theme) {
    Solver *solver = solver_for(seeing, "W:Wa3,c1,d4:Ba5,f8,h8", MEMORY);
    const Solution *solution =
        solver_run(solver, (SolveLimits){.nodes = AMPLE_NODES, .tree_moves = 1});
    assert_proofs_are_sound(solver, seeing, solution);
    PdnGame record = record_of(solution);
    const char *text = pdn_text_of(&record);
    assert_contains(text,
                    "{White wins. The only key: d4-c5.} 1. d4-c5! {3 more replies} 1... f8-e7");
    assert_contains(text, "2. a3-b4! a5:c3");
    assert_contains(text, "[Result \"1-0\"]");
    pdn_game_free(&record);
    solver_destroy(solver);
}

static bool stops_at_zero(void *polls) { return (*(int *)polls)-- <= 0; }

TEST(a_stop_is_heeded_and_nothing_is_guessed) {
    const Position start = position_start(RUSSIAN);
    Solver *solver = solver_at(seeing, &start, MEMORY);
    int polls = 5;
    const Solution *solution =
        solver_run(solver, (SolveLimits){.tree_moves = 10, .stop = {stops_at_zero, &polls}});
    assert_int_equal(polls, -1);
    assert_in_range(solution->nodes, 1000, 10000);
    assert_int_equal(solution->end, SOLVE_STOPPED);
    assert_int_equal(solution->result, OUTCOME_UNKNOWN);
    assert_int_equal(solution->keys.count + solution->tree_size, 0);
    assert_int_equal(solution->unsettled.count, 7);
    solver_destroy(solver);
}

TEST(a_board_of_kings_keeps_to_its_nodes) {
    Random random = random_seeded(4);
    for (int i = 0; i < 10; i++) {
        const Position position = random_position(&random, 6 + i % 7, 6 + i % 7, 100);
        Solver *solver = solver_at(seeing, &position, MEMORY);
        assert_in_range(solver_run(solver, (SolveLimits){.nodes = 1000})->nodes, 1, 50000);
        solver_destroy(solver);
    }
}

TEST(too_little_memory_ends_the_run) {
    Solver *solver = solver_for(blind, "W:Wa1,c1,e1,g1:Bb8,d8", 0);
    const Solution *solution = solver_run(solver, (SolveLimits){.nodes = AMPLE_NODES});
    assert_int_equal(solution->end, SOLVE_OUT_OF_MEMORY);
    assert_false(solution->was_refused_memory);
    assert_true(solution->at_most == OUTCOME_WIN && solution->unsettled.count > 0);
    solver_destroy(solver);
}

static void expect_verdict(const Game *game, const char *words, GameResult result) {
    Solver *solver = solver_create(seeing, game, MEMORY, NULL);
    const Solution *solution = solver_run(solver, (SolveLimits){.nodes = AMPLE_NODES});
    PdnGame record = record_of(solution);
    assert_contains(pdn_string(&record, record.items[0].text), words);
    assert_int_equal(record.result, result);
    pdn_game_free(&record);
    solver_destroy(solver);
}

TEST(a_late_win_is_a_draw) {
    Game game = game_from_fen("W:WKb8,Kc7,b2:BKd8,c5");
    expect_verdict(&game,
                   "The game is drawn by rule: 15 moves of kings only, with no capture. "
                   "White wins in theory. The only key: c7-a5.",
                   RESULT_DRAW);
    game = game_from_fen("W:WKa1,Kc1,Ke1:BKb8");
    expect_verdict(&game, "White wins. Keys", result_won_by(WHITE));
    play_moves(&game, "a1b2 b8a7 b2c3 a7b8 c3f6 b8a7 f6g7 a7b8 g7h8 b8a7 h8a1 a7b8");
    expect_verdict(&game, "drawn by rule: 15 moves with three or more kings", RESULT_DRAW);
}

TEST(each_result_has_its_sentence) {
    static const struct {
        Solution solution;
        const char *fen;
        const char *words;
    } CASES[] = {
        {{.result = OUTCOME_DRAW, .at_least = OUTCOME_DRAW, .at_most = OUTCOME_DRAW},
         "B:Wa1:Bh8",
         "Black draws."},
        {{.result = OUTCOME_LOSS, .timing = TIMING_IN_TIME}, "W:Wa1:Bh8", "White loses."},
        {{.result = OUTCOME_LOSS}, "B:Wa1:B", "Black has no legal move and has lost."},
        {{.result = OUTCOME_UNKNOWN, .at_most = OUTCOME_WIN},
         "W:Wa1:Bh8",
         "The result is unknown."},
        {{.result = OUTCOME_UNKNOWN, .at_most = OUTCOME_DRAW},
         "W:Wa1:Bh8",
         "The result is unknown. Black cannot lose."},
        {{.result = OUTCOME_UNKNOWN, .at_least = OUTCOME_DRAW, .at_most = OUTCOME_WIN},
         "W:Wa1:Bh8",
         "The result is unknown. White cannot lose."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Solution solution = CASES[i].solution;
        solution.position = position_from(CASES[i].fen);
        PdnGame record = record_of(&solution);
        assert_string_equal(pdn_string(&record, record.items[0].text), CASES[i].words);
        pdn_game_free(&record);
    }
}

TEST(a_win_with_more_pieces_is_sure_only_if_its_proof_is_in_time) {
    Game game = game_from_fen("W:Wb4,e5,f4:Bb6,e7,h4");
    expect_verdict(&game, "White wins. The only key: b4-a5.", result_won_by(WHITE));
    // Black takes a man, and is left with a win that comes too late.
    game = game_from_fen("B:WKb8,h6,d2:Bf6,Kg5,Kg1");
    expect_verdict(&game, "wins in theory. A draw rule may come first.", result_won_by(BLACK));
}

TEST(a_move_that_draws_on_the_spot_is_no_key) {
    Game game = game_from_fen("W:WKb2,Kf2,e1,e3,h4:BKb8");
    game.counters = (DrawCounters){.king_plies = 29, .material_plies = 29};
    Solver *solver = solver_create(seeing, &game, MEMORY, NULL);
    const Solution *solution = solver_run(solver, (SolveLimits){.nodes = AMPLE_NODES});
    assert_int_equal(solution->timing, TIMING_IN_TIME);
    assert_true(solution->keys.count > 0);
    for (int i = 0; i < solution->keys.count; i++) {
        assert_false(is_king(piece_on(&game.position, solution->keys.moves[i].from)));
    }
    solver_destroy(solver);
}

// With the counter nearly out, every line and every dual must still be in time.
TEST(a_solution_in_time_stays_in_time) {
    Game game = game_from_fen("W:WKa1,Kc1,Ke1:BKb8");
    game.counters.material_plies = 8;
    Solver *solver = solver_create(seeing, &game, MEMORY, NULL);
    const Solution *solution =
        solver_run(solver, (SolveLimits){.nodes = AMPLE_NODES, .tree_moves = 1});
    assert_int_equal(solution->timing, TIMING_IN_TIME);
    const Branch *tree = solution->tree;
    for (int at = tree[0].first_child; at != 0; at = tree[at].first_child) {
        for (int other = at; other != 0; other = tree[other].next_sibling) {
            assert_int_equal(engine_probe_move(seeing, &game, tree[other].move).timing,
                             TIMING_IN_TIME);
        }
        game_play(&game, tree[at].move);
    }
    assert_false(has_legal_move(&game.position));
    solver_destroy(solver);
}

static int create_engines(void **state) {
    (void)state;
    blind = engine_with_tables(NULL, 1);
    seeing = engine_with_tables("", 32);
    return 0;
}

static int destroy_engines(void **state) {
    (void)state;
    engine_destroy(blind);
    engine_destroy(seeing);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hidden_tables_and_the_checker_agree_under_any_limit),
        cmocka_unit_test(proofs_hold_in_the_other_games),
        cmocka_unit_test(proofs_that_end_in_the_tables_replay),
        cmocka_unit_test(inside_the_tables_a_win_is_played_to_the_end),
        cmocka_unit_test(repetitions_neither_hide_a_win_nor_make_one),
        cmocka_unit_test(the_checker_rejects_a_proof_with_one_move_spoiled),
        cmocka_unit_test(a_study_has_its_key_and_its_theme),
        cmocka_unit_test(a_late_win_is_a_draw),
        cmocka_unit_test(each_result_has_its_sentence),
        cmocka_unit_test(a_win_with_more_pieces_is_sure_only_if_its_proof_is_in_time),
        cmocka_unit_test(a_move_that_draws_on_the_spot_is_no_key),
        cmocka_unit_test(a_solution_in_time_stays_in_time),
        cmocka_unit_test(a_stop_is_heeded_and_nothing_is_guessed),
        cmocka_unit_test(a_board_of_kings_keeps_to_its_nodes),
        cmocka_unit_test(too_little_memory_ends_the_run),
    };
    return cmocka_run_group_tests(tests, create_engines, destroy_engines);
}
