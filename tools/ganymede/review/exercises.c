// `ganymede exercises`: from games, or from earlier exercises, to a PDN file and a sheet.
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/console.h"
#include "common/pdn_output.h"
#include "ganymede/commands.h"
#include "ganymede/review/batch.h"
#include "review/exercise_set.h"
#include "review/sheet.h"

typedef struct {
    Batch batch; // its progress counts games
    Theme theme; // or THEME_NONE for any
    int64_t easiest;
    int64_t hardest;
    int64_t most;
    bool wants_missed;
    bool wants_mistakes;
    bool skips_side[2]; // by --colour

    Review review;
    Exercise *found; // one for each step of the review, with no solution if it is none
    ExerciseSet set;
    bool is_prepared; // some came as exercises, in an order that is somebody's choice
} Collection;

static bool is_wanted(const Collection *run, const Exercise *exercise) {
    return (run->theme == THEME_NONE || run->theme == exercise->explanation.theme) &&
           exercise->difficulty >= run->easiest && exercise->difficulty <= run->hardest &&
           (exercise->was_missed || !run->wants_missed) &&
           (undoes_mistake(exercise) || !run->wants_mistakes) &&
           !run->skips_side[exercise->position.turn] && run->set.count < run->most;
}

static void offer(Collection *run, const Exercise *exercise) {
    if (is_wanted(run, exercise) &&
        exercise_set_add(&run->set, exercise, run->batch.games_done) == EXERCISE_LACKS_MEMORY) {
        batch_leave_out(&run->batch, _("there is not enough memory"));
        run->batch.must_stop = true;
    }
}

// What was missed or spoiled counts only for the chosen player.
static bool is_chosen_side(const Collection *run, Side side) {
    const Player *player = &run->batch.player;
    return !run->skips_side[side] &&
           (player->count == 0 || !(run->wants_missed || run->wants_mistakes) ||
            is_player(player, pdn_tag(&run->batch.input.game, side_name(side))));
}

static bool try_step(void *context, int thread, int64_t index) {
    const Collection *run = context;
    const Step *step = &run->review.steps[index];
    Analyst analyst = batch_analyst(&run->batch, thread);
    Exercise exercise;
    const PdnGame *game = &run->batch.input.game;
    if (is_chosen_side(run, step->game.position.turn) &&
        !exercise_set_covers(&run->set, &step->game.position) &&
        (run->wants_mistakes ? changes_result(step->judgement) &&
                                   exercise_from_mistake(&analyst, game, step, &exercise)
                             : find_exercise(&analyst, game, step, &exercise))) {
        run->found[index] = exercise;
    }
    return !console_was_interrupted();
}

// The steps are tried at once and offered in order, so the threads do not change the result.
static void search_game(Collection *run) {
    Error error;
    if (!review_start(&run->review, &run->batch.input.game, &error)) {
        batch_leave_out(&run->batch, error.text);
        return;
    }
    run->found = calloc((size_t)run->review.count, sizeof *run->found);
    if (run->found == NULL) {
        batch_leave_out(&run->batch, _("there is not enough memory"));
    } else if (!run->wants_mistakes || batch_review(&run->batch, &run->review, 0)) {
        queue_run(&run->batch.queue, (Jobs){run->review.count, run, try_step, NULL}, 1);
        for (int i = 0; i < run->review.count; i++) {
            if (run->found[i].solution.length > 0) {
                offer(run, &run->found[i]);
            }
        }
    }
    free(run->found);
    review_free(&run->review);
}

// One job, for the progress bar's sake.
static bool take_exercise(void *context, int thread, int64_t job) {
    (void)job;
    Collection *run = context;
    Analyst analyst = batch_analyst(&run->batch, thread);
    Exercise exercise;
    Error error;
    if (exercise_from_record(&run->batch.input.game, &exercise, &error) &&
        (exercise.task != TASK_UNCHECKED ||
         (!has_mistake(&exercise) && !is_wanted(run, &exercise)) ||
         check_exercise(&analyst, &exercise, &error))) {
        offer(run, &exercise);
    } else if (!analyst.was_stopped) {
        batch_leave_out(&run->batch, error.text);
    }
    return !console_was_interrupted();
}

static void take_game(void *context) {
    Collection *run = context;
    Batch *batch = &run->batch;
    Text detail = text_in(batch->queue.detail, sizeof batch->queue.detail);
    text_print(&detail, _("%d found"), run->set.count);
    if (is_exercise_record(&batch->input.game)) {
        run->is_prepared = true;
        queue_run(&batch->queue, (Jobs){1, run, take_exercise, NULL}, 1);
    } else {
        search_game(run);
    }
    batch->games_done++;
    batch->must_stop |= run->set.count == run->most;
}

// A failure is left in the batch.
static void save(Collection *run) {
    Batch *batch = &run->batch;
    ExerciseSet *set = &run->set;
    Error *error = &batch->write_error;
    bool is_saved =
        run->is_prepared || exercise_set_sort(set) || FAIL(error, "there is not enough memory");
    for (int i = 0; i < set->count && is_saved && batch->pdn.file != NULL; i++) {
        PdnGame record = exercise_record(&set->exercises[i], i + 1, batch->language);
        is_saved = output_write_pdn(&batch->pdn, &record, batch->wants_numbers, error);
        pdn_game_free(&record);
    }
    Output *html = &batch->html;
    if (is_saved && html->file != NULL && output_begin_game(html, error)) {
        const Sheet sheet = {set->exercises, set->count, ""};
        output_end_game(html, write_sheets(html->file, &sheet, 1, batch->language), error);
    }
}

static void collect(Collection *run) {
    Batch *batch = &run->batch;
    batch->queue.progress = progress_start("Searching", batch->game_total);
    batch_run(batch, take_game, run);
    const Formatted found =
        formatted(PLURAL("%d exercise", "%d exercises", run->set.count), run->set.count);
    const int64_t games = batch->games_done;
    // TRANSLATORS: It begins with such as "3 exercises".
    batch_sum_up(batch, games,
                 formatted(PLURAL("%s from %" PRId64 " game", "%s from %" PRId64 " games", games),
                           found.text, games));
    if (run->set.count > 0) {
        save(run);
    } else if (run->wants_mistakes || run->is_prepared) {
        complain("no exercise was found, so nothing is written");
    } else {
        complain("no exercise was found, so nothing is written. Only wins were looked for: "
                 "--mistakes sets the position before each mistake");
    }
    batch->has_fault |= run->set.count == 0;
    exercise_set_free(&run->set);
}

static Theme theme_from_flag(const char *key) {
    char known[ERROR_TEXT_SIZE];
    Text text = text_in(known, sizeof known);
    for (Theme theme = THEME_NONE + 1; theme < THEME_COUNT; theme++) {
        if (equal_ignoring_case(key, THEME_KEYS[theme])) {
            return theme;
        }
        text_print(&text, "%s%s", text.length > 0 ? ", " : "", THEME_KEYS[theme]);
    }
    exit(complain("--theme must be one of %s, not \"%s\"", known, excerpt_of(key).text));
}

int run_exercises(int argc, char **argv) {
    Collection run = {.easiest = 1, .hardest = MAX_DIFFICULTY, .most = INT_MAX};
    Batch *batch = &run.batch;
    const char *theme = NULL, *colour = NULL;
    const Flag flags[] = {
        {"output", N_("OUT.pdn"), N_("the exercises; \"-\" is standard output"), 'o',
         .text = &batch->pdn_path},
        {"html", N_("SHEET.html"), N_("a sheet to print on A4"), .text = &batch->html_path},
        player_flag(&batch->player_names),
        {"colour", "white|black", N_("only positions with this side to move"), .text = &colour},
        {"mistakes", NULL, N_("the position before each mistake; any sound move solves it"),
         .is_on = &run.wants_mistakes},
        {"missed", NULL, N_("only wins that were missed in the game"), .is_on = &run.wants_missed},
        {"theme", N_("NAME"), N_("only this, such as combination or breakthrough"), .text = &theme},
        {"easiest", "N", N_("the least difficulty, from 1"), .number = &run.easiest, .min = 1,
         .max = MAX_DIFFICULTY},
        {"hardest", "N", N_("the greatest, up to 5"), .number = &run.hardest, .min = 1,
         .max = MAX_DIFFICULTY},
        {"count", "N", N_("stop at this many"), .number = &run.most, .min = 1, .max = INT_MAX},
        {"time", N_("SECONDS"), N_("for showing that no other move wins"), .text = &batch->seconds},
        {"nodes", "N", N_("the same in nodes, repeatable (200000; 300000 with --mistakes)"),
         .number = &batch->nodes, .min = 1, .max = INT64_MAX},
        threads_flag(batch),
        language_flag(&batch->language_name, N_("of the comments and the sheet")),
        numbers_flag(&batch->wants_numbers),
        encoding_flag(),
        ENGINE_FLAGS(&batch->choice),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede exercises FILE... -o OUT.pdn [--html SHEET.html] [FLAGS]"),
        N_("Finds the positions in the games where just one move wins, played or missed, and "
           "writes\n"
           "them with their solutions, the easiest first. Exercises in the input are checked, and\n"
           "keep their order."),
        flags, 1, INT_MAX};
    const Operands paths = read_arguments(&syntax, argc, argv);
    run.theme = theme != NULL ? theme_from_flag(theme) : THEME_NONE;
    if (colour != NULL) {
        run.skips_side[opponent_of(side_from_flag(colour))] = true;
    }
    if (run.easiest > run.hardest) {
        return complain("--easiest is above --hardest");
    }
    if (batch_start(batch, paths, run.wants_mistakes ? REVIEW_NODES : EXERCISE_NODES,
                    _("SHEET.html"))) {
        collect(&run);
    }
    return batch_finish(batch);
}
