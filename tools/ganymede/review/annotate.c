// `ganymede annotate`: from the chosen games of a file to the annotated PDN and report.
#include "ganymede/review/annotate.h"

#include <inttypes.h>

#include "common/console.h"
#include "common/console_language.h"
#include "common/pdn_output.h"
#include "ganymede/commands.h"
#include "ganymede/review/batch.h"
#include "review/notes.h"

typedef struct {
    Batch batch; // its progress counts the steps that have had their glance
    Review review;
    int64_t steps_done;
    int64_t counts[JUDGEMENT_COUNT];
} Annotation;

// False when the run cannot go on.
static bool save_pdn(Batch *batch, const Review *review) {
    PdnGame *game = &batch->input.game;
    add_review_notes(game, review, batch->language);
    Error cause;
    if (!pdn_check_size(game, &cause)) {
        batch_leave_out(batch, formatted(_("with our notes, %s"), cause.text).text);
        return true;
    }
    return output_write_pdn(&batch->pdn, game, batch->wants_numbers, &batch->write_error);
}

// False if the user interrupted it.
static bool analyse_game(Annotation *run) {
    Text detail = text_in(run->batch.queue.detail, sizeof run->batch.queue.detail);
    text_print(&detail, _("game %" PRId64 " of %" PRId64), run->batch.games_done + 1,
               run->batch.game_total);
    return batch_review(&run->batch, &run->review, run->review.count);
}

static void annotate_game(void *context) {
    Annotation *run = context;
    Batch *batch = &run->batch;
    Review *review = &run->review;
    Error error;
    remove_review_notes(&batch->input.game);
    if (!review_start(review, &batch->input.game, &error)) {
        batch_leave_out(batch, error.text);
        return;
    }
    if (analyse_game(run) && (batch->html.file == NULL || save_to_report(batch, review)) &&
        (batch->pdn.file == NULL || save_pdn(batch, review))) {
        for (int i = 0; i < review->count; i++) {
            run->counts[review->steps[i].judgement]++;
        }
        run->steps_done += review->count;
        batch->games_done++;
    }
    review_free(review);
}

// The preface comes before the long wait.
static int annotate(Annotation *run, Operands paths, const char *preface) {
    Batch *batch = &run->batch;
    if (batch_start(batch, paths, REVIEW_NODES, _("REPORT.html"))) {
        say_aside("%s", preface);
        batch->queue.progress = progress_start("Analysing", batch->step_total);
        batch_run(batch, annotate_game, run);
        batch_sum_up(batch, run->steps_done,
                     formatted(_("%" PRId64 " of %" PRId64 " games saved"), batch->games_done,
                               batch->game_total));
        const int64_t *counts = run->counts;
        say_aside("Blunders %" PRId64 ", missed wins %" PRId64 ", mistakes %" PRId64
                  ", inaccuracies %" PRId64 ", only moves %" PRId64 "\n",
                  counts[JUDGED_BLUNDER], counts[JUDGED_MISSED_WIN], counts[JUDGED_MISTAKE],
                  counts[JUDGED_INACCURACY], counts[JUDGED_ONLY_MOVE]);
    }
    return batch_finish(batch);
}

int annotate_into_report(Operands paths, const char *report_path, bool *has_game) {
    Annotation run = {.batch.html_path = report_path};
    const int status =
        annotate(&run, paths, _("Ctrl-C stops, and opens the games that are finished.\n"));
    *has_game = run.batch.games_done > 0;
    return status;
}

int run_annotate(int argc, char **argv) {
    Annotation run = {0};
    Batch *batch = &run.batch;
    const Flag flags[] = {
        {"output", N_("OUT.pdn"), N_("the annotated games; \"-\" is standard output"), 'o',
         .text = &batch->pdn_path},
        {"html", N_("REPORT.html"), N_("a report to open in a browser"), .text = &batch->html_path},
        {"games", N_("LIST"), N_("only these games, such as 1,4-6,10-"), .text = &batch->game_list},
        player_flag(&batch->player_names),
        {"time", N_("SECONDS"), N_("the budget of a move; a doubtful one gets more"),
         .text = &batch->seconds},
        {"nodes", "N", N_("the same in nodes, which is repeatable (default 300000)"),
         .number = &batch->nodes, .min = 1, .max = INT64_MAX},
        threads_flag(batch),
        language_flag(&batch->language_name, N_("of the comments and the report")),
        numbers_flag(&batch->wants_numbers),
        encoding_flag(),
        ENGINE_FLAGS(&batch->choice),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede annotate FILE -o OUT.pdn [--html REPORT.html] [FLAGS]"),
        N_("Marks the inaccuracies, mistakes, blunders, missed wins and only moves in a PDN file,\n"
           "explains them, and adds the better lines. Each game is saved as soon as it is "
           "finished."),
        flags, 1, 1};
    return annotate(&run, read_arguments(&syntax, argc, argv), "");
}
