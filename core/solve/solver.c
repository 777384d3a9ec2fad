#include "solve/solver.h"

#include "base/numbers.h"
#include "rules/movegen.h"
#include "solve/tree.h"

// Each open matter has an effort, in nodes, which grows at every try. The least goes next, so that
// a hard one never holds up an easy one.
typedef uint64_t Effort;
enum { FIRST_EFFORT = 1000, UNDERDOG_SHARE = 4 };

struct Solver {
    Prover prover;
    Loan loan;
    Listener listener;
    Game game;
    Solution solution;
    bool is_timed;
    bool is_late[MAX_MOVES]; // of the root's moves
    Tree tree;
    MoveList moves;
    Effort root_efforts[2]; // by attacker
    Effort move_efforts[MAX_MOVES];
    Effort tree_effort;
};

Solver *solver_create(Engine *engine, const Game *game, size_t memory_bytes,
                      const Listener *listener) {
    const Position *position = &game->position;
    Solver *solver = pages_allocate(sizeof *solver); // aligned, as the evaluator must be
    if (solver == NULL) {
        return NULL;
    }
    solver->listener = listener != NULL ? *listener : (Listener){0};
    solver->loan = engine_borrow(engine, position->variant, listener);
    solver->game = *game;
    solver->solution.position = *position;
    generate_moves(position, &solver->moves);
    const Endings *endings = engine_options(engine).uses_endings ? &solver->loan.endings : NULL;
    if (solver->loan.network == NULL ||
        !prover_create(&solver->prover, endings, solver->loan.network, memory_bytes)) {
        solver_destroy(solver);
        return NULL;
    }
    return solver;
}

void solver_destroy(Solver *solver) {
    if (solver != NULL) {
        tree_free(&solver->tree);
        prover_free(&solver->prover);
        resources_return(&solver->loan, &solver->listener);
        pages_free(solver, sizeof *solver);
    }
}

static Question root_question(const Solver *solver, Side attacker) {
    return prover_question(&solver->prover, &solver->solution.position, attacker);
}

typedef struct {
    Outcome at_least;
    Outcome at_most;
} Bounds;

static Bounds bounds_for(Prover *prover, const Position *position, Side side) {
    const Question for_side = prover_question(prover, position, side);
    const Question against = prover_question(prover, position, opponent_of(side));
    const Standing win = prover_standing(prover, &for_side);
    const Standing loss = prover_standing(prover, &against);
    return (Bounds){is_won(win)     ? OUTCOME_WIN
                    : is_held(loss) ? OUTCOME_DRAW
                                    : OUTCOME_LOSS,
                    is_won(loss)   ? OUTCOME_LOSS
                    : is_held(win) ? OUTCOME_DRAW
                                   : OUTCOME_WIN};
}

static void time_result(Solver *solver) {
    Solution *solution = &solver->solution;
    solution->timing =
        time_proof(&solver->prover, &solver->game, solution->result, &solution->draw_rule);
    for (int i = 0; i < solver->moves.count; i++) {
        solver->is_late[i] = solution->result == OUTCOME_WIN &&
                             solution->timing == TIMING_IN_TIME &&
                             is_late_move(&solver->prover, &solver->game, solver->moves.moves[i]);
    }
    solver->is_timed = true;
}

static void take_stock(Solver *solver) {
    Solution *solution = &solver->solution;
    const Position *position = &solution->position;
    const Bounds root = bounds_for(&solver->prover, position, position->turn);
    solution->at_least = root.at_least;
    solution->at_most = root.at_most;
    solution->result = root.at_least == root.at_most ? root.at_least : OUTCOME_UNKNOWN;
    if (is_decisive(solution->result) && !solver->is_timed) {
        time_result(solver);
    }
    solution->nodes = solver->prover.budget.nodes;
    solution->keys.count = solution->unsettled.count = 0;
    for (int i = 0; i < solver->moves.count && solution->result != OUTCOME_LOSS; i++) {
        if (solver->is_late[i]) {
            continue;
        }
        const Move move = solver->moves.moves[i];
        const Position next = position_after(position, move);
        const Bounds bounds = bounds_for(&solver->prover, &next, position->turn);
        if (bounds.at_least == solution->result) {
            solution->keys.moves[solution->keys.count++] = move;
        } else if (bounds.at_most >= root.at_least && bounds.at_most != OUTCOME_LOSS) {
            solution->unsettled.moves[solution->unsettled.count++] = move;
        }
    }
}

static uint64_t spend(Effort *effort) {
    *effort += FIRST_EFFORT + (*effort < (Effort)1 << 40 ? *effort / 2 : 0);
    return *effort;
}

// A draw needs both sides refuted, but a win needs only one question: favour the likelier winner.
static void work_on_result(Solver *solver) {
    const Question questions[2] = {root_question(solver, WHITE), root_question(solver, BLACK)};
    const Standing white = prover_standing(&solver->prover, &questions[WHITE]);
    const Standing black = prover_standing(&solver->prover, &questions[BLACK]);
    const Side favourite = white.proof <= black.proof ? WHITE : BLACK;
    const Side underdog = opponent_of(favourite);
    const bool is_underdogs_turn =
        !is_settled(white) && !is_settled(black) &&
        solver->root_efforts[underdog] * UNDERDOG_SHARE < solver->root_efforts[favourite];
    const Side side = is_underdogs_turn ? underdog : favourite;
    settle(&solver->prover, &questions[side], spend(&solver->root_efforts[side]));
}

// The move, or -1.
static int least_tried_move(const Solver *solver) {
    int least = -1;
    for (int i = 0; i < solver->moves.count; i++) {
        if (move_list_find(&solver->solution.unsettled, solver->moves.moves[i]) >= 0 &&
            (least < 0 || solver->move_efforts[i] < solver->move_efforts[least])) {
            least = i;
        }
    }
    return least;
}

// False when nothing is left to do.
static bool work(Solver *solver, int tree_moves) {
    const Solution *solution = &solver->solution;
    if (solution->result == OUTCOME_UNKNOWN) {
        work_on_result(solver);
        return true;
    }
    const int move = least_tried_move(solver);
    const bool is_tree_open = tree_moves > 0 && !solver->tree.is_settled;
    if (move >= 0 && !(is_tree_open && solver->tree_effort < solver->move_efforts[move])) {
        const Question root =
            root_question(solver, winner_of(&solution->position, solution->result));
        const Question question = question_after(&root, solver->moves.moves[move]);
        settle(&solver->prover, &question, spend(&solver->move_efforts[move]));
        solver->tree.is_settled = false; // a new key would have a line of its own
    } else if (is_tree_open) {
        tree_build(&solver->tree, &solver->prover, &solver->game, solution, tree_moves,
                   spend(&solver->tree_effort));
    }
    return move >= 0 || is_tree_open;
}

static int uncertainty_of(const Solution *solution) {
    return ((int)solution->at_most - (int)solution->at_least) * MAX_MOVES +
           solution->unsettled.count;
}

Prover *solver_prover(Solver *solver, SolveLimits limits) {
    const int64_t no_limit = INT64_MAX / 4000;
    Budget *budget = &solver->prover.budget;
    const bool has_node_limit = limits.nodes > 0 && limits.nodes < (uint64_t)no_limit;
    *budget = (Budget){
        .nodes = budget->nodes,
        .most_nodes = budget->nodes + (has_node_limit ? limits.nodes : (uint64_t)no_limit),
        .deadline =
            clock_micros() + 1000 * (limits.time > 0 ? min_int64(limits.time, no_limit) : no_limit),
        .stop = limits.stop,
        .lacks_memory = budget->lacks_memory,
        .was_refused_memory = budget->was_refused_memory,
    };
    return &solver->prover;
}

const Solution *solver_run(Solver *solver, SolveLimits limits) {
    Solution *solution = &solver->solution;
    const Micros started = clock_micros() - solution->elapsed;
    Budget *budget = &solver_prover(solver, limits)->budget;
    const int tree_moves = clamp_int(limits.tree_moves, 0, MAX_TREE_MOVES);
    solver->tree.is_settled = false;
    solver->is_timed = solution->timing != TIMING_UNKNOWN;
    solution->tree_size = 0;

    take_stock(solver);
    while (!budget_is_spent(budget) && work(solver, tree_moves)) {
        const int uncertainty = uncertainty_of(solution);
        take_stock(solver);
        solution->elapsed = clock_micros() - started;
        if (limits.on_progress != NULL && uncertainty_of(solution) < uncertainty) {
            limits.on_progress(limits.stop.context, solution);
        }
    }

    const bool has_tree = tree_moves > 0 && solution->result != OUTCOME_UNKNOWN;
    if (has_tree) {
        tree_build(&solver->tree, &solver->prover, &solver->game, solution, tree_moves, 0);
        solution->tree = solver->tree.branches;
        solution->tree_size = solver->tree.count;
    }
    const bool is_complete = solution->result != OUTCOME_UNKNOWN &&
                             solution->unsettled.count == 0 &&
                             (!has_tree || solver->tree.is_settled);
    solution->end = is_complete            ? SOLVE_COMPLETE
                    : budget->lacks_memory ? SOLVE_OUT_OF_MEMORY
                                           : SOLVE_STOPPED;
    solution->was_refused_memory =
        budget->was_refused_memory || solver->prover.table.was_refused_memory;
    solution->nodes = budget->nodes;
    solution->elapsed = clock_micros() - started;
    return solution;
}

bool solver_move(Solver *solver, const Position *position, Outcome claim, Move *move) {
    const Question question =
        prover_question(&solver->prover, position, winner_of(position, claim));
    return prover_move(&solver->prover, &question, move);
}
