#include <inttypes.h>
#include <stdlib.h>

#include "common/board_drawing.h"
#include "common/console.h"
#include "common/console_language.h"
#include "common/pdn_output.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/output.h"
#include "ganymede/solve/printing.h"
#include "ganymede/solve/problems.h"
#include "notation/fen.h"
#include "solve/solution_record.h"
#include "solve/solver.h"

enum { DEFAULT_MILLIS = 10000, DEFAULT_TREE_MOVES = 100 };
#define DEFAULT_HASH "Hash=512"

typedef struct {
    Engine *engine;
    Problems problems;
    SolveLimits limits;
    bool wants_json;
    bool wants_numbers;
    bool is_live; // a row on the terminal tells how things stand
    Output pdn;
    Error error;
    int64_t counts[OUTCOME_UNKNOWN + 1];
} Run;

static bool prints_text(const Run *run) { return !run->wants_json && run->pdn.file != stdout; }

#define WIPE_ROW "\r\x1B[K"

static void show_progress(void *context, const Solution *solution) {
    static const char *const PROVED[] = {[OUTCOME_WIN] = N_("A win is proved."),
                                         [OUTCOME_DRAW] = N_("A draw is proved."),
                                         [OUTCOME_LOSS] = N_("A loss is proved.")};
    const Run *run = context;
    if (run->wants_json) {
        print_solution_json(solution, run->problems.number, false);
    } else if (run->is_live && solution->result != OUTCOME_UNKNOWN) {
        printf(WIPE_ROW "%s %s", SAID(PROVED[result_in_play(solution)]),
               SAID("Looking for keys and duals; Ctrl-C stops."));
    }
    fflush(stdout);
}

static void print_heading(const Run *run) {
    const Problems *problems = &run->problems;
    const Position *position = &problems->record.start;
    if (problems->path == NULL) {
        const BoardView view = {.has_colour = console_has_colour(stdout)};
        printf("%s\n", board_drawing(position, view).text);
    } else {
        say("Position %" PRId64 ": %s\n", problems->number, fen_of(position).text);
    }
    fputs(run->is_live ? SAID("Solving; Ctrl-C stops.") : "", stdout);
    fflush(stdout);
}

static void print_for_people(const Run *run, const Solution *solution) {
    fputs(run->is_live ? WIPE_ROW : "", stdout);
    print_solution_record(&run->problems.record);
    char nodes[64];
    Text text = text_in(nodes, sizeof nodes);
    text_print(&text,
               SAID_PLURAL("%" PRIu64 " nodes", "%" PRIu64 " nodes", (int64_t)solution->nodes),
               solution->nodes);
    const bool is_stopped = solution->end == SOLVE_STOPPED;
    putchar('\n');
    say(solution->end == SOLVE_COMPLETE           ? N_("Complete after %.1f s and %s.")
        : is_stopped && console_was_interrupted() ? N_("Interrupted after %.1f s and %s.")
        : is_stopped                              ? N_("Stopped at the limit after %.1f s and %s.")
        : solution->was_refused_memory
            ? N_("Out of memory (the system gives no more) after %.1f s and %s.")
            : N_("Out of memory (--option Hash=MEGABYTES gives more) after %.1f s and %s."),
        (double)solution->elapsed / 1e6, nodes);
    puts(run->problems.path != NULL ? "\n" : "");
}

static bool save_pdn(Run *run, const Solution *solution) {
    PdnGame *record = &run->problems.record;
    record->item_count = 0;
    pdn_add_solution(record, solution, square_style(run->wants_numbers), LANGUAGE_ENGLISH);
    return output_write_pdn(&run->pdn, record, run->wants_numbers, &run->error);
}

static bool solve_problem(Run *run) {
    if (prints_text(run)) {
        print_heading(run);
    }
    // The rest of the memory is the cache of the endgame tables.
    const uint64_t bytes = ((uint64_t)engine_options(run->engine).hash_megabytes << 20) / 4 * 3;
    const Listener listener = terminal_listener();
    Solver *solver = solver_create(run->engine, &run->problems.game,
                                   bytes < SIZE_MAX / 4 ? (size_t)bytes : SIZE_MAX / 4, &listener);
    if (solver == NULL) {
        return FAIL(&run->error, "there is not enough memory");
    }
    const Solution *solution = solver_run(solver, run->limits);
    run->counts[result_in_play(solution)]++;
    if (run->wants_json) {
        print_solution_json(solution, run->problems.number, true);
    } else if (prints_text(run)) {
        pdn_add_solution(&run->problems.record, solution, SQUARES_BY_NAME, output_language());
        print_for_people(run, solution);
    }
    const bool is_saved = run->pdn.file == NULL || save_pdn(run, solution);
    solver_destroy(solver);
    return is_saved && ((fflush(stdout) == 0 && !ferror(stdout)) ||
                        FAIL(&run->error, "cannot write to standard output"));
}

static bool solve_all(Run *run, const char *pdn_path) {
    bool is_sound = output_open(&run->pdn, pdn_path, &run->error) &&
                    output_spares(&run->pdn, run->problems.path, &run->error) &&
                    (!run->wants_json || run->pdn.file != stdout ||
                     FAIL(&run->error, "--json and -o - cannot share the output"));
    run->is_live = prints_text(run) && console_has_escapes(stdout);
    console_catch_interrupts();
    while (is_sound && !console_was_interrupted() && problems_next(&run->problems)) {
        is_sound = solve_problem(run);
    }
    is_sound &= output_close(&run->pdn, !is_sound, &run->error);
    if (!is_sound) {
        complain("%s", run->error.text);
    } else if (run->problems.path != NULL && run->problems.number > 0 && prints_text(run)) {
        say("Wins %" PRId64 ", draws %" PRId64 ", losses %" PRId64 ", unknown %" PRId64 "\n",
            run->counts[OUTCOME_WIN], run->counts[OUTCOME_DRAW], run->counts[OUTCOME_LOSS],
            run->counts[OUTCOME_UNKNOWN]);
    }
    return is_sound;
}

int run_solve(int argc, char **argv) {
    Run run = {0};
    const char *seconds = NULL, *moves = NULL, *pdn_path = NULL;
    int64_t nodes = 0, tree_moves = DEFAULT_TREE_MOVES;
    EngineChoice choice = {.settings = {1, {DEFAULT_HASH}}};
    const Flag flags[] = {
        {"time", N_("SECONDS"), N_("for each position (default 10)"), .text = &seconds},
        {"nodes", "N", N_("the same in nodes, which gives repeatable results"), .number = &nodes,
         .min = 1, .max = INT64_MAX},
        moves_flag(&moves),
        {"tree", N_("MOVES"), N_("the size of the solution shown (100); 0 for just the keys"),
         .number = &tree_moves, .max = MAX_TREE_MOVES},
        {"output", N_("OUT.pdn"), N_("the solutions as PDN; \"-\" is standard output"), 'o',
         .text = &pdn_path},
        wants_json_flag(&run.wants_json),
        numbers_flag(&run.wants_numbers),
        encoding_flag(),
        ENGINE_FLAGS(&choice),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede solve FEN|FILE [FLAGS]"),
        N_("Proves a win, a draw or a loss, and gives every key move and the solution with its "
           "duals.\n"
           "What it cannot prove in time it calls unknown. A file is PDN, or a position on each "
           "line."),
        flags, 0, 1};
    const Operands operands = read_arguments(&syntax, argc, argv);
    if (operands.count == 0 && moves == NULL) {
        return complain("name a position, such as W:Wa3,c1,d4:Ba5,f8,h8, or a file of them");
    }
    run.limits = (SolveLimits){time_from_flag(seconds, nodes == 0 ? DEFAULT_MILLIS : 0),
                               (uint64_t)nodes,
                               (int)tree_moves,
                               {terminal_listener().wants_stop, &run},
                               show_progress};
    run.engine = chosen_engine(&choice);
    bool is_done = problems_open(&run.problems, engine_variant(run.engine),
                                 operands.count > 0 ? operands.values[0] : NULL, moves);
    if (is_done) {
        is_done = solve_all(&run, pdn_path);
        is_done &= problems_close(&run.problems);
    }
    engine_destroy(run.engine);
    return console_was_interrupted() ? EXIT_INTERRUPTED : is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
