#include "judging.h"

#include <string.h>

#include "embedded.h"
#include "notation/fen.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

Engine *engine_with_tables(const char *folder, int megabytes) {
    Engine *engine = engine_create(embedded_assets());
    assert_non_null(engine);
    assert_true(engine_set_number(engine, "Hash", megabytes, NULL));
    assert_true(engine_set_number(engine, "Threads", 1, NULL));
    assert_true(folder != NULL ? engine_set_option(engine, "Tables", folder, NULL)
                               : engine_set_option(engine, "Endings", "false", NULL));
    return engine;
}

static bool ask_solver(void *context, const char *text, PlainPosition *after) {
    const Witness *witness = context;
    Position position = position_in(witness->variant, text);
    Move move;
    if (!solver_move(witness->solver, &position, witness->is_win ? OUTCOME_WIN : OUTCOME_DRAW,
                     &move)) {
        return false;
    }
    position_play(&position, move);
    memcpy(after->text, kallisto_position(&position).text, sizeof after->text);
    return true;
}

static PlainResult ask_tables(void *context, const char *text) {
    const Witness *witness = context;
    const Position position = position_in(witness->variant, text);
    const Outcome outcome = engine_probe(witness->engine, &position);
    return outcome == OUTCOME_UNKNOWN                             ? PLAIN_UNKNOWN
           : outcome == OUTCOME_DRAW                              ? PLAIN_DRAW
           : (outcome == OUTCOME_WIN) == (position.turn == WHITE) ? PLAIN_WHITE_WINS
                                                                  : PLAIN_BLACK_WINS;
}

static PlainResult ask_nobody(void *context, const char *text) {
    (void)context;
    (void)text;
    return PLAIN_UNKNOWN;
}

Proof proof_from(Witness *witness, const Position *start, Side hero) {
    witness->variant = start->variant;
    Proof proof = {.variant = start->variant,
                   .hero = hero == WHITE ? 'w' : 'b',
                   .is_win = witness->is_win,
                   .strategy = ask_solver,
                   .tables = engine_options(witness->engine).uses_endings ? ask_tables : ask_nobody,
                   .context = witness};
    memcpy(proof.start.text, kallisto_position(start).text, sizeof proof.start.text);
    return proof;
}

// That `side` gets at least this outcome.
static long replay(Witness witness, const Position *position, Side side, Outcome outcome) {
    witness.is_win = outcome == OUTCOME_WIN;
    const Proof proof = proof_from(&witness, position, side);
    long count = 0;
    const ProofFault fault = outcome == OUTCOME_LOSS ? PROOF_SOUND : check_proof(&proof, &count);
    if (fault != PROOF_SOUND) {
        fail_msg("fault %d in %s's proof for %s", fault, side_name(side), fen_of(position).text);
    }
    return count;
}

long assert_proofs_are_sound(Solver *solver, Engine *engine, const Solution *solution) {
    const Witness witness = {.solver = solver, .engine = engine};
    const Position *root = &solution->position;
    const Side mover = root->turn, other = opponent_of(mover);
    long count = replay(witness, root, mover, solution->at_least) +
                 replay(witness, root, other, outcome_for_opponent(solution->at_most));
    MoveList list;
    generate_moves(root, &list);
    const bool has_keys = solution->result == OUTCOME_WIN || solution->result == OUTCOME_DRAW;
    for (int i = 0; i < list.count && has_keys; i++) {
        const Position next = position_after(root, list.moves[i]);
        if (move_list_find(&solution->keys, list.moves[i]) >= 0) {
            count += replay(witness, &next, mover, solution->result);
        } else if (move_list_find(&solution->unsettled, list.moves[i]) < 0) {
            count += replay(witness, &next, other, outcome_for_opponent(solution->result - 1));
        }
    }
    return count;
}

static Outcome truth_for(Engine *judge, const Position *position, Side side) {
    const Outcome outcome = engine_probe(judge, position);
    assert_int_not_equal(outcome, OUTCOME_UNKNOWN);
    return position->turn == side ? outcome : outcome_for_opponent(outcome);
}

static int branch_for(const Branch *tree, int parent, Move move) {
    int child = tree[parent].first_child;
    while (child != 0 && !move_equal(tree[child].move, move)) {
        child = tree[child].next_sibling;
    }
    return child;
}

// Such a move is left out of a win in time, if the solver's own tables can tell.
static bool makes_late(Engine *judge, const Solution *solution, const Game *game, Move move) {
    const Line line = engine_probe_move(judge, game, move);
    return solution->timing == TIMING_IN_TIME && line.exact == EXACT_WIN &&
           line.timing == TIMING_LATE;
}

// Returns the number of branches from here on, all of them legal moves.
static int check_tree(Engine *judge, const Solution *solution, const Game *game, int at) {
    const Position *position = &game->position;
    const Branch *tree = solution->tree;
    const Side mover = solution->position.turn;
    const Side hero = solution->result == OUTCOME_LOSS ? opponent_of(mover) : mover;
    const Outcome goal = solution->result == OUTCOME_DRAW ? OUTCOME_DRAW : OUTCOME_WIN;
    MoveList list;
    generate_moves(position, &list);
    assert_true(tree[at].end != END_NO_MOVE || list.count == 0);
    assert_true(has_line(&tree[at]) || tree[at].role >= BRANCH_DUAL);
    int count = 1;
    for (int i = 0; i < list.count && tree[at].first_child != 0; i++) {
        Game next = *game;
        game_play(&next, list.moves[i]);
        const int child = branch_for(tree, at, list.moves[i]);
        assert_true(child == 0 || (tree[child].role == BRANCH_DEFENCE) == (position->turn != hero));
        if (position->turn == hero && (child == 0 || tree[child].role != BRANCH_UNSETTLED)) {
            assert_true((truth_for(judge, &next.position, hero) >= goal) == (child != 0) ||
                        makes_late(judge, solution, game, list.moves[i]));
        }
        count += child != 0 ? check_tree(judge, solution, &next, child) : 0;
    }
    return count;
}

void assert_tables_agree(Engine *judge, const Solution *solution) {
    const Position *root = &solution->position;
    const Game game = game_from(root);
    const Outcome truth = truth_for(judge, root, root->turn);
    if (truth < solution->at_least || truth > solution->at_most ||
        (solution->result != OUTCOME_UNKNOWN && solution->result != truth)) {
        fail_msg("the result of %s is wrong", fen_of(root).text);
    }
    MoveList list;
    generate_moves(root, &list);
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(root, list.moves[i]);
        const bool is_key = truth != OUTCOME_LOSS && truth_for(judge, &next, root->turn) == truth;
        if (move_list_find(&solution->unsettled, list.moves[i]) < 0 &&
            !makes_late(judge, solution, &game, list.moves[i]) &&
            is_key != (move_list_find(&solution->keys, list.moves[i]) >= 0)) {
            fail_msg("the keys of %s are wrong", fen_of(root).text);
        }
    }
    if (solution->tree_size > 0) {
        assert_int_equal(check_tree(judge, solution, &game, 0), solution->tree_size);
    }
}
