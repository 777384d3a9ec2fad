#include "ganymede/review/annotation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/console.h"
#include "common/pdn_output.h"
#include "ganymede/output.h"
#include "ganymede/review/game_file.h"
#include "ganymede/review/report.h"
#include "pdn/builder.h"
#include "pdn/cursor.h"

typedef struct {
    const AnnotationPlan *plan;
    Analysts *analysts;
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
} Job;

static bool open_output(Job *job, Output *output, const char *path) {
    if (path != NULL && strcmp(path, "-") == 0) {
        *output = standard_output();
        return true;
    }
    return path == NULL || output_open(output, path, &job->write_error);
}

static bool outputs_are_apart(const Job *job) {
    const Output *outputs[] = {&job->pdn, &job->html};
    for (int i = 0; i < 2; i++) {
        if (outputs[i]->file != NULL && file_is_same(outputs[i]->file, job->input.file)) {
            complain("%s is the input file; choose another name for the output", outputs[i]->path);
            return false;
        }
    }
    if (job->pdn.file != NULL && job->html.file != NULL &&
        (job->pdn.file == job->html.file || file_is_same(job->pdn.file, job->html.file))) {
        complain("the PDN and the report cannot both go to %s", job->html.path);
        return false;
    }
    return true;
}

// Reads the file through once: bad games are named before the long wait, and the bar has its total.
static bool survey(Job *job) {
    const Selection *selection = &job->plan->selection;
    GameFile *input = &job->input;
    for (PdnStatus status; (status = game_file_next(input)) != PDN_READ_END;) {
        if (status == PDN_READ_BAD_GAME && selects_number(selection, input->number)) {
            game_file_complain(input);
            job->has_bad_game = true;
        } else if (status == PDN_READ_GAME &&
                   selects_game(selection, input->number, &input->game)) {
            game_file_warn(input);
            PdnCursor cursor;
            pdn_cursor_finish(&cursor, &input->game);
            job->game_total++;
            job->step_total += cursor.main_plies + 1;
        }
    }
    if (input->number > 0 && selection_reach(selection) > input->number) {
        complain("there is no game %" PRId64 ": the last in %s is number %" PRId64,
                 selection_reach(selection), input->path, input->number);
        return false;
    }
    if (input->number > 0 && job->game_total == 0 && selection->player != NULL) {
        complain("no chosen game has a player named \"%s\"", excerpt_of(selection->player).text);
    }
    return job->game_total > 0 && game_file_rewind(input, job->plan->encoding);
}

static bool save_report(Job *job, const Review *review) {
    Output *html = &job->html;
    if (!output_begin_game(html, &job->write_error)) {
        return false;
    }
    if (job->games_done == 0) {
        report_write_page(html->file, job->plan->report_language);
    }
    return output_end_game(
        html, report_write_game(html->file, job->input.number, &job->input.game, review),
        &job->write_error);
}

// Always true, since the run goes on.
static bool leave_out(Job *job, const char *when, const Error *cause) {
    complain("%s, game %" PRId64 ": %s%s", job->input.path, job->input.number, when, cause->text);
    job->has_bad_game = true;
    return true;
}

static bool save_pdn(Job *job, const Review *review) {
    PdnGame *game = &job->input.game;
    add_review_notes(game, review, job->plan->language);
    Error cause;
    if (!pdn_check_size(game, &cause)) {
        return leave_out(job, "with our notes, ", &cause);
    }
    return output_begin_game(&job->pdn, &job->write_error) &&
           output_end_game(&job->pdn, write_pdn(job->pdn.file, game, job->plan->squares),
                           &job->write_error);
}

// False when the run cannot go on.
static bool annotate_game(Job *job) {
    Review review;
    Error error;
    if (!review_start(&review, &job->input.game, &error)) {
        return leave_out(job, "", &error);
    }
    JobQueue *queue = &job->analysts->queue;
    snprintf(queue->detail, sizeof queue->detail, "game %" PRId64 " of %" PRId64,
             job->games_done + 1, job->game_total);
    const bool is_saved = analysts_review(job->analysts, &review) &&
                          (job->html.file == NULL || save_report(job, &review)) &&
                          (job->pdn.file == NULL || save_pdn(job, &review));
    for (int i = 0; i < review.count && is_saved; i++) {
        job->counts[review.steps[i].judgement]++;
        job->steps_done++;
    }
    job->games_done += is_saved;
    review_free(&review);
    return is_saved;
}

static void finish_progress(Job *job) {
    char detail[64];
    Text text = text_in(detail, sizeof detail);
    text_print(&text, "%" PRId64 " of %" PRId64 " games saved%s", job->games_done, job->game_total,
               console_was_interrupted() ? " before the interruption" : "");
    progress_finish(&job->analysts->queue.progress, job->steps_done, detail);
    const int64_t *counts = job->counts;
    fprintf(stderr,
            "Blunders %" PRId64 ", missed wins %" PRId64 ", mistakes %" PRId64
            ", inaccuracies %" PRId64 ", only moves %" PRId64 "\n",
            counts[JUDGED_BLUNDER], counts[JUDGED_MISSED_WIN], counts[JUDGED_MISTAKE],
            counts[JUDGED_INACCURACY], counts[JUDGED_ONLY_MOVE]);
}

static bool annotate_chosen(Job *job) {
    job->analysts->queue.progress = progress_start("Analysing", job->step_total);
    console_catch_interrupts();
    bool goes_on = true;
    for (PdnStatus status; goes_on && (status = game_file_next(&job->input)) != PDN_READ_END;) {
        if (status == PDN_READ_GAME &&
            selects_game(&job->plan->selection, job->input.number, &job->input.game)) {
            goes_on = annotate_game(job);
        }
    }
    finish_progress(job);
    return goes_on;
}

int annotate_games(const AnnotationPlan *plan, Analysts *analysts) {
    Job job = {.plan = plan, .analysts = analysts};
    if (!game_file_open(&job.input, plan->input_path, plan->encoding)) {
        return EXIT_FAILURE;
    }
    bool is_done = survey(&job) && open_output(&job, &job.pdn, plan->pdn_path) &&
                   open_output(&job, &job.html, plan->html_path) && outputs_are_apart(&job) &&
                   annotate_chosen(&job);
    const bool has_failed = job.write_error.text[0] != '\0';
    is_done &= output_close(&job.html, has_failed, &job.write_error);
    is_done &= output_close(&job.pdn, has_failed, &job.write_error);
    if (job.write_error.text[0] != '\0') {
        complain("%s", job.write_error.text);
    }
    is_done &= game_file_close(&job.input);
    if (console_was_interrupted()) {
        return EXIT_INTERRUPTED;
    }
    return is_done && !job.has_bad_game ? EXIT_SUCCESS : EXIT_FAILURE;
}
