// The solver, for the analysis board.
#include "search.h"
#include "solve/solution_record.h"
#include "solve/solver.h"

enum { MEMORY_BYTES = 64 << 20, TREE_MOVES = 100 };

static JsonFindings json_findings(const Solution *solution, const PdnGame *record) {
    const Side mover = solution->position.turn;
    const Outcome in_theory =
        solution->timing == TIMING_IN_TIME ? OUTCOME_UNKNOWN : solution->result;
    const bool mover_holds = solution->at_least == OUTCOME_DRAW;
    return JSON(Findings,
                .proof =
                    json_proof(mover, result_in_play(solution), in_theory, solution->draw_rule),
                .cannotLose = JSON_IF(Side, mover_holds || solution->at_most == OUTCOME_DRAW,
                                      JSON_KEY(Side, mover_holds ? mover : opponent_of(mover))),
                .isOutOfMemory = json_flag(solution->end == SOLVE_OUT_OF_MEMORY),
                .keys = json_choices(&solution->position, &solution->keys),
                .unsettled = json_choices(&solution->position, &solution->unsettled),
                .record = JSON_IF(GameRecord, record != NULL, json_record(record)));
}

static void send_progress(void *context, const Solution *solution) {
    (void)context;
    SEND(findings, json_findings(solution, NULL));
}

JsonFindings solve_position(InGame game, int millis) {
    const Game played = take_game(game);
    const Listener listener = page_listener();
    Solver *solver = solver_create(worker_engine(), &played, MEMORY_BYTES, &listener);
    if (solver == NULL) {
        refuse(NO_MEMORY);
    }
    const Solution *solution = solver_run(solver, (SolveLimits){.time = millis,
                                                                .tree_moves = TREE_MOVES,
                                                                .stop = {listener.wants_stop, NULL},
                                                                .on_progress = send_progress});
    PdnGame record = pdn_game_from(&solution->position);
    pdn_add_solution(&record, solution, SQUARES_BY_NAME, spoken_language());
    const JsonFindings findings = json_findings(solution, &record);
    pdn_game_free(&record);
    solver_destroy(solver);
    return findings;
}
