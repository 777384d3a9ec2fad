// `ganymede annotate`: from the chosen games of a file to the annotated PDN and report.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "common/console.h"
#include "common/pdn_output.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/output.h"
#include "ganymede/review/engine_pool.h"
#include "ganymede/review/game_file.h"
#include "ganymede/review/report.h"
#include "ganymede/review/selection.h"
#include "pdn/builder.h"
#include "pdn/cursor.h"
#include "review/notes.h"

enum { DEFAULT_MILLIS = 60, EXIT_INTERRUPTED = 130 };

typedef struct {
    const char *input_path;
    Encoding encoding;
    Selection selection;
    const char *pdn_path; // either of these two may be NULL
    const char *html_path;
    SquareStyle squares; // of the PDN
    Language language;
    const char *report_language; // as `report_write_page` takes it
} AnnotationPlan;

typedef struct {
    const AnnotationPlan *plan;
    EnginePool *pool;
    GameFile input;
    Output pdn;
    Output html;
    int64_t game_total;
    int64_t step_total;
    int64_t games_done;
    int64_t steps_done;
    int64_t counts[JUDGEMENT_COUNT];
    bool has_bad_game;
    Error write_error; // empty until an output fails
} Annotation;

static bool open_output(Annotation *run, Output *output, const char *path) {
    if (path != NULL && strcmp(path, "-") == 0) {
        *output = standard_output();
        return true;
    }
    return path == NULL || output_open(output, path, &run->write_error);
}

static bool outputs_are_apart(const Annotation *run) {
    const Output *outputs[] = {&run->pdn, &run->html};
    for (int i = 0; i < 2; i++) {
        if (outputs[i]->file != NULL && file_is_same(outputs[i]->file, run->input.file)) {
            complain("%s is the input file; choose another name for the output", outputs[i]->path);
            return false;
        }
    }
    if (run->pdn.file != NULL && run->html.file != NULL &&
        (run->pdn.file == run->html.file || file_is_same(run->pdn.file, run->html.file))) {
        complain("the PDN and the report cannot both go to %s", run->html.path);
        return false;
    }
    return true;
}

// Reads the file through once: bad games are named before the long wait, and the bar has its total.
static bool count_games(Annotation *run) {
    const Selection *selection = &run->plan->selection;
    GameFile *input = &run->input;
    for (PdnStatus status; (status = game_file_next(input)) != PDN_READ_END;) {
        if (status == PDN_READ_BAD_GAME && selects_number(selection, input->number)) {
            game_file_complain(input);
            run->has_bad_game = true;
        } else if (status == PDN_READ_GAME &&
                   selects_game(selection, input->number, &input->game)) {
            game_file_warn(input);
            PdnCursor cursor;
            pdn_cursor_finish(&cursor, &input->game);
            run->game_total++;
            run->step_total += cursor.main_plies + 1;
        }
    }
    if (input->number > 0 && selection_reach(selection) > input->number) {
        complain("there is no game %" PRId64 ": the last in %s is number %" PRId64,
                 selection_reach(selection), input->path, input->number);
        return false;
    }
    if (input->number > 0 && run->game_total == 0 && selection->player != NULL) {
        complain("no chosen game has a player named \"%s\"", excerpt_of(selection->player).text);
    }
    return run->game_total > 0 && game_file_rewind(input, run->plan->encoding);
}

static bool save_report(Annotation *run, const Review *review) {
    Output *html = &run->html;
    if (!output_begin_game(html, &run->write_error)) {
        return false;
    }
    if (run->games_done == 0) {
        report_write_page(html->file, run->plan->report_language);
    }
    return output_end_game(
        html, report_write_game(html->file, run->input.number, &run->input.game, review),
        &run->write_error);
}

// Always true, since the run goes on.
static bool leave_out(Annotation *run, const char *when, const Error *cause) {
    complain("%s, game %" PRId64 ": %s%s", run->input.path, run->input.number, when, cause->text);
    run->has_bad_game = true;
    return true;
}

static bool save_pdn(Annotation *run, const Review *review) {
    PdnGame *game = &run->input.game;
    add_review_notes(game, review, run->plan->language);
    Error cause;
    if (!pdn_check_size(game, &cause)) {
        return leave_out(run, "with our notes, ", &cause);
    }
    return output_begin_game(&run->pdn, &run->write_error) &&
           output_end_game(&run->pdn, write_pdn(run->pdn.file, game, run->plan->squares),
                           &run->write_error);
}

// False when the run cannot go on.
static bool annotate_game(Annotation *run) {
    Review review;
    Error error;
    if (!review_start(&review, &run->input.game, &error)) {
        return leave_out(run, "", &error);
    }
    JobQueue *queue = &run->pool->queue;
    snprintf(queue->detail, sizeof queue->detail, "game %" PRId64 " of %" PRId64,
             run->games_done + 1, run->game_total);
    const bool is_saved = pool_review(run->pool, &review) &&
                          (run->html.file == NULL || save_report(run, &review)) &&
                          (run->pdn.file == NULL || save_pdn(run, &review));
    for (int i = 0; i < review.count && is_saved; i++) {
        run->counts[review.steps[i].judgement]++;
        run->steps_done++;
    }
    run->games_done += is_saved;
    review_free(&review);
    return is_saved;
}

static void finish_progress(Annotation *run) {
    char detail[64];
    Text text = text_in(detail, sizeof detail);
    text_print(&text, "%" PRId64 " of %" PRId64 " games saved%s", run->games_done, run->game_total,
               console_was_interrupted() ? " before the interruption" : "");
    progress_finish(&run->pool->queue.progress, run->steps_done, detail);
    const int64_t *counts = run->counts;
    fprintf(stderr,
            "Blunders %" PRId64 ", missed wins %" PRId64 ", mistakes %" PRId64
            ", inaccuracies %" PRId64 ", only moves %" PRId64 "\n",
            counts[JUDGED_BLUNDER], counts[JUDGED_MISSED_WIN], counts[JUDGED_MISTAKE],
            counts[JUDGED_INACCURACY], counts[JUDGED_ONLY_MOVE]);
}

static bool annotate_chosen(Annotation *run) {
    run->pool->queue.progress = progress_start("Analysing", run->step_total);
    console_catch_interrupts();
    bool goes_on = true;
    for (PdnStatus status; goes_on && (status = game_file_next(&run->input)) != PDN_READ_END;) {
        if (status == PDN_READ_GAME &&
            selects_game(&run->plan->selection, run->input.number, &run->input.game)) {
            goes_on = annotate_game(run);
        }
    }
    finish_progress(run);
    return goes_on;
}

static int annotate_games(const AnnotationPlan *plan, EnginePool *pool) {
    Annotation run = {.plan = plan, .pool = pool};
    if (!game_file_open(&run.input, plan->input_path, plan->encoding)) {
        return EXIT_FAILURE;
    }
    bool is_done = count_games(&run) && open_output(&run, &run.pdn, plan->pdn_path) &&
                   open_output(&run, &run.html, plan->html_path) && outputs_are_apart(&run) &&
                   annotate_chosen(&run);
    const bool has_failed = run.write_error.text[0] != '\0';
    is_done &= output_close(&run.html, has_failed, &run.write_error);
    is_done &= output_close(&run.pdn, has_failed, &run.write_error);
    if (run.write_error.text[0] != '\0') {
        complain("%s", run.write_error.text);
    }
    is_done &= game_file_close(&run.input);
    if (console_was_interrupted()) {
        return EXIT_INTERRUPTED;
    }
    return is_done && !run.has_bad_game ? EXIT_SUCCESS : EXIT_FAILURE;
}

// The flags that need reading before they go into the plan.
typedef struct {
    const char *seconds;
    int64_t nodes;
    int64_t threads;
    const char *games;
    const char *language;
    const char *encoding;
    bool wants_numbers;
    FlagValues settings;
} Arguments;

static bool read_language(const char *name, AnnotationPlan *plan, Error *error) {
    const bool is_russian = name != NULL && equal_ignoring_case(name, "ru");
    plan->language = is_russian ? LANGUAGE_RUSSIAN : LANGUAGE_ENGLISH;
    plan->report_language = is_russian ? "ru" : name != NULL ? "en" : "";
    return name == NULL || is_russian || equal_ignoring_case(name, "en") ||
           FAIL(error, "--language must be en or ru, not \"%s\"", excerpt_of(name).text);
}

static bool read_budget(const Arguments *given, Limits *limits, Error *error) {
    limits->nodes = (uint64_t)given->nodes;
    limits->move_time = given->nodes == 0 ? DEFAULT_MILLIS : 0;
    return given->seconds == NULL ||
           parse_seconds_flag("time", given->seconds, &limits->move_time, error);
}

static bool complete_plan(const Arguments *given, AnnotationPlan *plan, Error *error) {
    if (plan->pdn_path == NULL && plan->html_path == NULL) {
        return FAIL(error, "name an output: -o OUT.pdn, --html REPORT.html, or both");
    }
    plan->squares = square_style(given->wants_numbers);
    return parse_encoding(given->encoding, &plan->encoding, error) &&
           read_language(given->language, plan, error) &&
           (given->games == NULL || parse_game_list(given->games, &plan->selection, error));
}

int run_annotate(int argc, char **argv) {
    AnnotationPlan plan = {0};
    Arguments given = {.threads = clamp_int(processor_count(), 1, MAX_POOL_ENGINES),
                       .encoding = "auto"};
    const Flag flags[] = {
        {"output", "OUT.pdn", "the annotated games; \"-\" is standard output", 'o',
         .text = &plan.pdn_path},
        {"html", "REPORT.html", "a report to open in a browser", .text = &plan.html_path},
        {"games", "LIST", "only these games, such as 1,4-6,10-", .text = &given.games},
        {"player", "NAME", "only games where a name contains this", .text = &plan.selection.player},
        {"time", "SECONDS", "for the first look at each move (default 0.06)",
         .text = &given.seconds},
        {"nodes", "N", "the same in nodes, which gives repeatable results", .number = &given.nodes,
         .min = 1, .max = INT64_MAX / SECOND_LOOK_FACTOR},
        {"threads", "N", "moves analysed at once (default: all cores)", .number = &given.threads,
         .min = 1, .max = MAX_POOL_ENGINES},
        {"language", "en|ru", "of the comments and the report", .text = &given.language},
        numbers_flag(&given.wants_numbers),
        encoding_flag(&given.encoding),
        engine_option_flag(&given.settings),
        {0},
    };
    const Syntax syntax = {
        "ganymede annotate FILE -o OUT.pdn [--html REPORT.html] [FLAGS]",
        "Marks the inaccuracies, mistakes, blunders, missed wins and only moves in a PDN file,\n"
        "and adds the better lines. Each game is saved as soon as it is finished.",
        flags, 1, 1};
    plan.input_path = read_arguments(&syntax, argc, argv).values[0];

    EnginePool pool = {0};
    Error error;
    const bool is_ready = complete_plan(&given, &plan, &error) &&
                          read_budget(&given, &pool.first_look, &error) &&
                          pool_start(&pool, (int)given.threads, &given.settings, &error);
    const int status = is_ready ? annotate_games(&plan, &pool) : complain("%s", error.text);
    pool_stop(&pool);
    return status;
}
