// `ganymede annotate`: from the chosen games of a file to the annotated PDN and report.
#include "ganymede/review/annotate.h"

#include <inttypes.h>

#include "common/console.h"
#include "common/console_language.h"
#include "common/pdn_output.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/review/batch.h"
#include "ganymede/review/report.h"
#include "ganymede/review/selection.h"
#include "pdn/builder.h"
#include "pdn/cursor.h"
#include "review/notes.h"

typedef struct {
    Selection selection;
    Batch batch; // its progress counts the steps that have had their glance
    GameFile input;
    Review review;
    int64_t earlier_games; // in the files before this one
    int64_t game_total;
    int64_t step_total;
    int64_t games_done;
    int64_t steps_done;
    int64_t counts[JUDGEMENT_COUNT];
} Annotation;

// Reads the file through once: bad games are named before the long wait, and the bar has its total.
static bool count_games(Annotation *run) {
    const Selection *selection = &run->selection;
    GameFile *input = &run->input;
    while (game_file_next(input)) {
        if (!selects_game(selection, input)) {
            continue;
        }
        game_file_tell(input);
        if (input->is_good) {
            PdnCursor cursor;
            pdn_cursor_finish(&cursor, &input->game);
            run->game_total++;
            run->step_total += cursor.main_plies + 1;
        }
    }
    if (input->number > 0 && selection->reach > input->number) {
        complain("there is no game %" PRId64 ": the last in %s is number %" PRId64,
                 selection->reach, input->path, input->number);
        return false;
    }
    if (input->number > 0 && run->game_total == 0 && selection->player != NULL) {
        complain("no chosen game has a player named \"%s\"", excerpt_of(selection->player).text);
    }
    return run->game_total > 0 && game_file_rewind(input);
}

static bool save_report(Annotation *run) {
    Output *html = &run->batch.html;
    if (!output_begin_game(html, &run->batch.write_error)) {
        return false;
    }
    if (run->games_done == 0) {
        report_write_page(html->file, run->batch.language);
    }
    return output_end_game(html,
                           report_write_game(html->file, run->earlier_games + run->input.number,
                                             &run->input.game, &run->review),
                           &run->batch.write_error);
}

// Always true, since the run goes on.
static bool leave_out(Annotation *run, const char *when, const Error *cause) {
    complain("%s, game %" PRId64 ": %s%s", run->input.path, run->input.number, when, cause->text);
    run->input.has_bad_game = true;
    return true;
}

static bool save_pdn(Annotation *run) {
    PdnGame *game = &run->input.game;
    add_review_notes(game, &run->review, batch_language(&run->batch));
    Error cause;
    if (!pdn_check_size(game, &cause)) {
        return leave_out(run, "with our notes, ", &cause);
    }
    return output_begin_game(&run->batch.pdn, &run->batch.write_error) &&
           output_end_game(
               &run->batch.pdn,
               write_pdn(run->batch.pdn.file, game, square_style(run->batch.wants_numbers)),
               &run->batch.write_error);
}

static bool analyse_step(void *context, int thread, int64_t index) {
    const Annotation *run = context;
    Step *step = &run->review.steps[index];
    if (needs_search(step)) {
        const Analyst analyst = batch_analyst(&run->batch, thread);
        search_step(step, analyst.engine, analyst.limits, analyst.listener);
    }
    return !console_was_interrupted();
}

// Searches and judges until the review asks for no more. False if the user interrupted it.
static bool analyse_game(Annotation *run) {
    snprintf(run->batch.queue.detail, sizeof run->batch.queue.detail,
             "game %" PRId64 " of %" PRId64, run->games_done + 1, run->game_total);
    const Jobs steps = {run->review.count, run, analyse_step, NULL};
    int64_t worth = steps.count; // of the first pass alone
    for (; queue_run(&run->batch.queue, steps, worth); worth = 0) {
        if (!review_judge(&run->review)) {
            return true;
        }
    }
    return false;
}

// False when the run cannot go on.
static bool annotate_game(Annotation *run) {
    Review *review = &run->review;
    Error error;
    remove_review_notes(&run->input.game);
    if (!review_start(review, &run->input.game, &error)) {
        return leave_out(run, "", &error);
    }
    const bool is_saved = analyse_game(run) && (run->batch.html.file == NULL || save_report(run)) &&
                          (run->batch.pdn.file == NULL || save_pdn(run));
    for (int i = 0; i < review->count && is_saved; i++) {
        run->counts[review->steps[i].judgement]++;
        run->steps_done++;
    }
    run->games_done += is_saved;
    review_free(review);
    return is_saved;
}

static void finish_progress(Annotation *run) {
    char detail[96];
    snprintf(detail, sizeof detail, "%" PRId64 " of %" PRId64 " games saved%s", run->games_done,
             run->game_total, console_was_interrupted() ? " before the interruption" : "");
    progress_finish(&run->batch.queue.progress, run->steps_done, detail);
    const int64_t *counts = run->counts;
    say_aside("Blunders %" PRId64 ", missed wins %" PRId64 ", mistakes %" PRId64
              ", inaccuracies %" PRId64 ", only moves %" PRId64 "\n",
              counts[JUDGED_BLUNDER], counts[JUDGED_MISSED_WIN], counts[JUDGED_MISTAKE],
              counts[JUDGED_INACCURACY], counts[JUDGED_ONLY_MOVE]);
}

static void start_progress(Annotation *run) {
    run->batch.queue.progress = progress_start("Analysing", run->step_total);
    console_catch_interrupts();
}

// False when the run cannot go on.
static bool annotate_games(Annotation *run) {
    bool goes_on = true;
    while (goes_on && game_file_next(&run->input)) {
        if (run->input.is_good && selects_game(&run->selection, &run->input)) {
            goes_on = annotate_game(run);
        }
    }
    run->earlier_games += run->input.number;
    return goes_on;
}

static bool annotate_chosen(Annotation *run) {
    start_progress(run);
    const bool is_done = annotate_games(run);
    finish_progress(run);
    return is_done;
}

static bool annotate_file(Annotation *run, const char *path) {
    if (!game_file_open(&run->input, path, run->batch.variant)) {
        return false;
    }
    bool is_done = count_games(run) && batch_open_outputs(&run->batch) &&
                   batch_spares_input(&run->batch, &run->input) && annotate_chosen(run);
    is_done &= batch_close_outputs(&run->batch);
    return game_file_close(&run->input) && is_done;
}

// Keeps only the files with a game to review. False if any had a fault.
static bool count_files(Annotation *run, Operands *paths) {
    bool is_sound = true;
    int kept = 0;
    for (int i = 0; i < paths->count; i++) {
        const int64_t total_before = run->game_total;
        if (!game_file_open(&run->input, paths->values[i], run->batch.variant)) {
            is_sound = false;
            continue;
        }
        if (count_games(run) && run->game_total > total_before) {
            paths->values[kept++] = paths->values[i];
        } else {
            run->input.has_bad_game = true;
        }
        is_sound &= game_file_close(&run->input);
    }
    paths->count = kept;
    return is_sound;
}

static bool annotate_files(Annotation *run, Operands paths) {
    say_aside("Ctrl-C stops, and opens the games that are finished.\n");
    start_progress(run);
    bool is_sound = true;
    bool goes_on = true;
    for (int i = 0; i < paths.count && goes_on; i++) {
        goes_on = game_file_open(&run->input, paths.values[i], run->batch.variant);
        if (goes_on) {
            goes_on = annotate_games(run);
            is_sound &= game_file_close(&run->input);
        }
    }
    finish_progress(run);
    return is_sound && goes_on;
}

int annotate_into_report(Operands paths, const char *report_path, bool *has_game) {
    Annotation run = {.batch = batch_with_defaults()};
    run.batch.html_path = report_path;
    batch_start(&run.batch, REVIEW_NODES, "REPORT.html");
    bool is_done = count_files(&run, &paths);
    is_done &= paths.count > 0 && batch_open_outputs(&run.batch) && annotate_files(&run, paths);
    is_done &= batch_close_outputs(&run.batch);
    *has_game = run.games_done > 0;
    return batch_finish(&run.batch, is_done);
}

int run_annotate(int argc, char **argv) {
    Annotation run = {.batch = batch_with_defaults()};
    Batch *batch = &run.batch;
    const char *games = NULL;
    const Flag flags[] = {
        {"output", "OUT.pdn", "the annotated games; \"-\" is standard output", 'o',
         .text = &batch->pdn_path},
        {"html", "REPORT.html", "a report to open in a browser", .text = &batch->html_path},
        {"games", "LIST", "only these games, such as 1,4-6,10-", .text = &games},
        {"player", "NAME", "only games where a name contains this", .text = &run.selection.player},
        {"time", "SECONDS", "the budget of a move; a doubtful one gets more",
         .text = &batch->seconds},
        {"nodes", "N", "the same in nodes, which is repeatable (default 300000)",
         .number = &batch->nodes, .min = 1, .max = INT64_MAX},
        threads_flag(batch),
        {"language", "en|ru", "of the comments and the report", .text = &batch->language},
        numbers_flag(&batch->wants_numbers),
        encoding_flag(),
        variant_flag(&batch->variant),
        engine_option_flag(&batch->settings),
        {0},
    };
    const Syntax syntax = {
        "ganymede annotate FILE -o OUT.pdn [--html REPORT.html] [FLAGS]",
        "Marks the inaccuracies, mistakes, blunders, missed wins and only moves in a PDN file,\n"
        "explains them, and adds the better lines. Each game is saved as soon as it is finished.",
        flags, 1, 1};
    const char *path = read_arguments(&syntax, argc, argv).values[0];
    Error error;
    if (games != NULL && !parse_game_list(games, &run.selection, &error)) {
        return complain("%s", error.text);
    }
    batch_start(batch, REVIEW_NODES, "REPORT.html");
    return batch_finish(batch, annotate_file(&run, path));
}
