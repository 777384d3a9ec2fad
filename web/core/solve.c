// The solver, for the analysis board. web/src/analyse/solver.ts has the shapes.
#include "language/russian.h"
#include "page.h"
#include "search.h"
#include "solve/solution_record.h"
#include "solve/solver.h"
#include "json/game_json.h"
#include "json/search_json.h"

enum { MEMORY_BYTES = 64 << 20, TREE_MOVES = 100, NOTE_SIZE = 1024 };

// Who wins, "draw", or NULL.
static const char *outcome_key(Outcome outcome, Side mover) {
    return outcome == OUTCOME_UNKNOWN ? NULL
           : outcome == OUTCOME_DRAW
               ? "draw"
               : side_key(outcome == OUTCOME_WIN ? mover : opponent_of(mover));
}

static void write_choices(const char *key, const Position *position, const MoveList *list) {
    json_begin_array(&reply, key);
    for (int i = 0; i < list->count; i++) {
        json_move(&reply, NULL, position, list->moves[i]);
    }
    json_end_array(&reply);
}

static void write_findings(const Solution *solution) {
    const Side mover = solution->position.turn;
    json_string(&reply, "result", outcome_key(result_in_play(solution), mover));
    const bool is_in_theory = is_decisive(solution->result) && solution->timing != TIMING_IN_TIME;
    json_string(&reply, "winsInTheory", is_in_theory ? outcome_key(solution->result, mover) : NULL);
    json_string(&reply, "drawRule", verdict_key(solution->draw_rule));
    json_string(&reply, "cannotLose",
                solution->at_least == OUTCOME_DRAW  ? side_key(mover)
                : solution->at_most == OUTCOME_DRAW ? side_key(opponent_of(mover))
                                                    : NULL);
    json_bool(&reply, "isOutOfMemory", solution->end == SOLVE_OUT_OF_MEMORY);
    write_choices("keys", &solution->position, &solution->keys);
    write_choices("unsettled", &solution->position, &solution->unsettled);
}

static void send_progress(void *context, const Solution *solution) {
    (void)context;
    json_begin_object(&reply, NULL);
    write_findings(solution);
    json_end_object(&reply);
    send_message(MESSAGE_REPORT);
}

static void put_notes_into_russian(PdnGame *record) {
    for (int i = 0; i < record->item_count; i++) {
        PdnItem *item = &record->items[i];
        if (item->kind == PDN_COMMENT) {
            char chars[NOTE_SIZE];
            Text note = text_in(chars, sizeof chars);
            text_add_in_russian(&note, pdn_string(record, item->text));
            item->text = pdn_keep_string(record, chars, note.length);
        }
    }
}

EXPORT(solve_position, const char *fen, const char *moves, int millis, bool is_in_russian) {
    Game game;
    Engine *engine = take_game(fen, moves, &game) ? worker_engine() : NULL;
    if (engine == NULL) {
        return;
    }
    const Listener listener = page_listener();
    Solver *solver = solver_create(engine, &game, MEMORY_BYTES, &listener);
    if (solver == NULL) {
        refuse(NO_MEMORY);
        return;
    }
    const Solution *solution = solver_run(solver, (SolveLimits){.time = millis,
                                                                .tree_moves = TREE_MOVES,
                                                                .stop = {listener.wants_stop, NULL},
                                                                .on_progress = send_progress});
    PdnGame record = solution_record(solution);
    if (is_in_russian) {
        put_notes_into_russian(&record);
    }
    json_begin_object(&reply, NULL);
    write_findings(solution);
    json_record(&reply, "record", &record);
    json_end_object(&reply);
    pdn_game_free(&record);
    solver_destroy(solver);
}
