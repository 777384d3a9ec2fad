#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/board_drawing.h"
#include "common/console.h"
#include "common/console_language.h"
#include "common/pdn_output.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/output.h"
#include "ganymede/solve/problems.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "solve/author_record.h"
#include "solve/solution_record.h"
#include "solve/solver.h"
#include "verdict/line_text.h"

// ---- A solution for people, with each variation indented on rows of its own ----

enum { ROW_WIDTH = 79, INDENT = 4, WRAP_INDENT = 2 };

typedef struct {
    int depth;
    int column; // 0 until the row has a word
} Row;

static void end_row(Row *row) {
    fputs(row->column > 0 ? "\n" : "", stdout);
    row->column = 0;
}

static void print_word(Row *row, const char *before, const char *word, int length,
                       const char *after) {
    const int width = (int)(strlen(before) + strlen(after)) + columns_of(word, (size_t)length);
    const bool wraps = row->column > 0 && row->column + 1 + width > ROW_WIDTH;
    if (wraps) {
        end_row(row);
    }
    const int gap = row->column > 0 ? 1 : row->depth * INDENT + wraps * WRAP_INDENT;
    printf("%*s%s%.*s%s", gap, "", before, length, word, after);
    row->column += gap + width;
}

static void print_words(Row *row, const char *opening, const char *text, const char *closing) {
    for (const char *word = text; *word != '\0';) {
        const int length = (int)strcspn(word, " ");
        const char *next = skip_spaces(word + length);
        print_word(row, word == text ? opening : "", word, length, *next == '\0' ? closing : "");
        word = next;
    }
}

static void print_move(Row *row, const PdnLine *line, const PdnItem *item) {
    char number[16] = "";
    if (line->ply % 2 == 0 || row->column == 0) {
        snprintf(number, sizeof number, "%d%s ", move_number_of(line->ply), number_dots(line->ply));
    }
    const MoveText move = player_move(&line->position, item->move);
    print_word(row, number, move.text, (int)strlen(move.text), item->mark);
}

static void print_solution_record(const PdnGame *record) {
    PdnCursor cursor;
    pdn_cursor_start(&cursor, record);
    Row row = {0};
    for (int i = 0; i < record->item_count; i++) {
        const PdnItem *item = &record->items[i];
        if (item->kind == PDN_MOVE) {
            print_move(&row, pdn_cursor_line(&cursor), item);
        } else if (item->kind != PDN_COMMENT) {
            end_row(&row);
        } else if (i > 0) {
            print_words(&row, "(", pdn_string(record, item->text), ")");
        } else { // the verdict
            print_words(&row, "", pdn_string(record, item->text), "");
            end_row(&row);
            fputs(record->item_count > 1 ? "\n" : "", stdout);
        }
        pdn_cursor_pass(&cursor, item);
        row.depth = cursor.depth;
    }
    end_row(&row);
}

// ---- A solution as a line of JSON. No move or FEN holds a character that it would escape. ----

static void print_json_moves(const char *name, const Position *position, const MoveList *list) {
    printf(",\"%s\":[", name);
    for (int i = 0; i < list->count; i++) {
        printf("%s\"%s\"", i > 0 ? "," : "", player_move(position, list->moves[i]).text);
    }
    putchar(']');
}

static void print_json_branch(const Branch *tree, const Position *position, int index) {
    static const char *const ENDS[] = {[END_NO_MOVE] = "no_move",
                                       [END_TABLES] = "tables",
                                       [END_REPETITION] = "repetition",
                                       [END_TRANSPOSITION] = "transposition",
                                       [END_CUT] = "cut"};
    const Branch *branch = &tree[index];
    printf("\"move\":\"%s\"", player_move(position, branch->move).text);
    if (branch->role == BRANCH_SOLUTION) {
        MoveList list;
        list_siblings(tree, index, BRANCH_DUAL, &list);
        print_json_moves("duals", position, &list);
        list_siblings(tree, index, BRANCH_UNSETTLED, &list);
        print_json_moves("unsettled", position, &list);
    }
    if (branch->omitted > 0) {
        printf(",\"omitted\":%d", branch->omitted);
    }
    if (branch->end != END_NONE) {
        printf(",\"end\":\"%s\"", ENDS[branch->end]);
    }
}

// Nested only by variation, as in PDN, so that a long line does not overtax a parser.
static void print_json_line(const Branch *tree, Position position, int first, bool is_first_child) {
    putchar('[');
    for (int index = first; index != 0; index = tree[index].first_child, is_first_child = true) {
        fputs(index == first ? "{" : ",{", stdout);
        print_json_branch(tree, &position, index);
        bool has_variation = false;
        for (int at = tree[index].next_sibling; is_first_child && at != 0;
             at = tree[at].next_sibling) {
            if (has_line(&tree[at])) {
                fputs(has_variation ? "," : ",\"variations\":[", stdout);
                print_json_line(tree, position, at, false);
                has_variation = true;
            }
        }
        fputs(has_variation ? "]}" : "}", stdout);
        position_play(&position, tree[index].move);
    }
    putchar(']');
}

static void print_json_difference(const Difference *difference) {
    const Position *position = &difference->position;
    printf("{\"kind\":\"%s\"", DIFFERENCE_KEYS[difference->kind]);
    if (difference->kind != DIFFERS_IN_RESULT) {
        MoveList others = {difference->other_count, {{0}}};
        memcpy(others.moves, difference->others, sizeof difference->others);
        printf(",\"fen\":\"%s\",\"move_number\":%d,\"in_variation\":%s,\"move\":\"%s\"",
               fen_of(position).text, move_number_of(difference->ply),
               difference->is_in_variation ? "true" : "false",
               player_move(position, difference->move).text);
        print_json_moves("others", position, &others);
    }
    if (difference->has_refutation) {
        const Position next = position_after(position, difference->move);
        printf(",\"refutation\":\"%s\"", player_move(&next, difference->refutation).text);
    }
    putchar('}');
}

static void print_json_check(const AuthorCheck *check) {
    printf(",\"author\":{\"result\":\"%s\",\"verdict\":\"%s\",\"differences\":[",
           result_text(check->variant, check->stated), author_verdict_key(author_verdict(check)));
    for (int i = 0; i < check->count; i++) {
        fputs(i > 0 ? "," : "", stdout);
        print_json_difference(&check->differences[i]);
    }
    fputs("]}", stdout);
}

// The check may be NULL, here and below.
static void print_solution_json(const Solution *solution, const AuthorCheck *check, int64_t number,
                                bool is_last) {
    static const char *const ENDS[] = {[SOLVE_COMPLETE] = "complete",
                                       [SOLVE_STOPPED] = "stopped",
                                       [SOLVE_OUT_OF_MEMORY] = "out_of_memory"};
    const Position *position = &solution->position;
    printf("{\"type\":\"%s\",\"number\":%" PRId64 ",\"fen\":\"%s\",\"result\":\"%s\"",
           is_last ? "result" : "info", number, fen_of(position).text,
           result_name(solution->result));
    print_json_moves("keys", position, &solution->keys);
    print_json_moves("unsettled", position, &solution->unsettled);
    printf(",\"at_least\":\"%s\",\"at_most\":\"%s\",\"nodes\":%" PRIu64 ",\"time_ms\":%" PRId64,
           result_name(solution->at_least), result_name(solution->at_most), solution->nodes,
           solution->elapsed / 1000);
    if (is_decisive(solution->result)) {
        printf(",\"timing\":\"%s\"", timing_name(solution->timing));
    }
    if (is_draw(solution->draw_rule)) {
        printf(",\"draw_rule\":\"%s\"", verdict_text(solution->draw_rule));
    }
    if (is_last) {
        printf(",\"status\":\"%s\",\"solution\":", ENDS[solution->end]);
        print_json_line(solution->tree, *position,
                        solution->tree_size > 0 ? solution->tree[0].first_child : 0, true);
    }
    if (check != NULL) {
        print_json_check(check);
    }
    puts("}");
}

// ---- The command ----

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
    int64_t author_counts[AUTHOR_WRONG + 1];
} Run;

static bool prints_text(const Run *run) { return !run->wants_json && run->pdn.file != stdout; }

static void show_progress(void *context, const Solution *solution) {
    static const char *const PROVED[] = {[OUTCOME_WIN] = N_("A win is proved."),
                                         [OUTCOME_DRAW] = N_("A draw is proved."),
                                         [OUTCOME_LOSS] = N_("A loss is proved.")};
    const Run *run = context;
    if (run->wants_json) {
        print_solution_json(solution, NULL, run->problems.number, false);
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

static void print_check(const AuthorCheck *check) {
    printf("\n%s\n", author_verdict_text(check, output_language()));
    for (int i = 0; i < check->count; i++) {
        char chars[DIFFERENCE_TEXT_SIZE];
        Text text = text_in(chars, sizeof chars);
        text_add_difference(&text, check, &check->differences[i], SQUARES_AS_USUAL,
                            output_language());
        Row row = {.depth = 1};
        print_words(&row, "", chars, "");
        end_row(&row);
    }
}

static void print_for_people(const Run *run, const Solution *solution, const AuthorCheck *check) {
    fputs(run->is_live ? WIPE_ROW : "", stdout);
    print_solution_record(&run->problems.record);
    if (check != NULL) {
        print_check(check);
    }
    const Formatted nodes =
        formatted(SAID_PLURAL("%" PRIu64 " nodes", "%" PRIu64 " nodes", (int64_t)solution->nodes),
                  solution->nodes);
    const bool is_stopped = solution->end == SOLVE_STOPPED;
    putchar('\n');
    say(solution->end == SOLVE_COMPLETE           ? N_("Complete after %.1f s and %s.")
        : is_stopped && console_was_interrupted() ? N_("Interrupted after %.1f s and %s.")
        : is_stopped                              ? N_("Stopped at the limit after %.1f s and %s.")
        : solution->was_refused_memory
            ? N_("Out of memory (the system gives no more) after %.1f s and %s.")
            : N_("Out of memory (--option Hash=MEGABYTES gives more) after %.1f s and %s."),
        (double)solution->elapsed / 1e6, nodes.text);
    puts(run->problems.path != NULL ? "\n" : "");
}

// The game that sets up the problem, or NULL if there is none, or its moves lead to the problem.
static const PdnGame *authors_record(const Problems *problems) {
    const PdnGame *game = &problems->games.game;
    return problems->is_pdn && problems->game.plies == 0 &&
                   position_equal(&game->start, &problems->record.start)
               ? game
               : NULL;
}

static bool save_pdn(Run *run, const Solution *solution, const AuthorCheck *check) {
    const PdnGame *authors = authors_record(&run->problems);
    const SquareStyle style = square_style(run->wants_numbers);
    PdnGame *record = &run->problems.record;
    record->item_count = 0;
    if (authors != NULL && (check != NULL || authors->item_count > 0)) {
        pdn_add_checked_solution(record, authors, solution, check, style, LANGUAGE_ENGLISH);
    } else {
        pdn_add_solution(record, solution, style, LANGUAGE_ENGLISH);
    }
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
    const PdnGame *authors = authors_record(&run->problems);
    AuthorCheck found = {0};
    const AuthorCheck *check =
        authors != NULL && has_authors_solution(authors, &solution->position) ? &found : NULL;
    if (check != NULL && !check_author(solver, solution, authors, run->limits, &found)) {
        solver_destroy(solver);
        return FAIL(&run->error, "there is not enough memory");
    }
    run->author_counts[author_verdict(&found)] += check != NULL;
    if (run->wants_json) {
        print_solution_json(solution, check, run->problems.number, true);
    } else if (prints_text(run)) {
        pdn_add_solution(&run->problems.record, solution, SQUARES_AS_USUAL, output_language());
        print_for_people(run, solution, check);
    }
    const bool is_saved = run->pdn.file == NULL || save_pdn(run, solution, check);
    author_check_free(&found);
    solver_destroy(solver);
    return is_saved && ((fflush(stdout) == 0 && !ferror(stdout)) ||
                        FAIL(&run->error, "cannot write to standard output"));
}

static void print_author_counts(const int64_t counts[AUTHOR_WRONG + 1]) {
    if (counts[AUTHOR_CORRECT] + counts[AUTHOR_HAS_DUALS] + counts[AUTHOR_HAS_SECOND_SOLUTION] +
            counts[AUTHOR_WRONG] + counts[AUTHOR_UNSETTLED] >
        0) {
        say("The authors: correct %" PRId64 ", with duals %" PRId64
            ", with a second solution %" PRId64 ", wrong %" PRId64 ", not settled %" PRId64 "\n",
            counts[AUTHOR_CORRECT], counts[AUTHOR_HAS_DUALS], counts[AUTHOR_HAS_SECOND_SOLUTION],
            counts[AUTHOR_WRONG], counts[AUTHOR_UNSETTLED]);
    }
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
        print_author_counts(run->author_counts);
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
    const char *operand = problems_operand(&operands, moves);
    run.limits = (SolveLimits){time_from_flag(seconds, nodes == 0 ? DEFAULT_MILLIS : 0),
                               (uint64_t)nodes,
                               (int)tree_moves,
                               {terminal_listener().wants_stop, &run},
                               show_progress};
    run.engine = chosen_engine(&choice);
    bool is_done = problems_open(&run.problems, engine_variant(run.engine), operand, moves);
    if (is_done) {
        is_done = solve_all(&run, pdn_path);
        is_done &= problems_close(&run.problems);
    }
    engine_destroy(run.engine);
    return console_was_interrupted() ? EXIT_INTERRUPTED : is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
