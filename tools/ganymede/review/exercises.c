// `ganymede exercises`: from games, or from earlier exercises, to a PDN file and a sheet.
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "common/console.h"
#include "common/pdn_output.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/review/batch.h"
#include "ganymede/review/selection.h"
#include "review/exercise_check.h"
#include "review/exercise_set.h"
#include "review/sheet.h"

typedef struct {
    Batch batch; // its progress counts games
    Selection selection;
    Theme theme; // or THEME_NONE for any
    int64_t easiest;
    int64_t hardest;
    int64_t most;
    bool wants_missed;

    GameFile input;
    Review review;
    Exercise *found; // one for each step of the review, with no solution if it is none
    ExerciseSet set;
    int64_t game_total;
    int64_t games_done;
    bool has_fault; // some input could not be used
    bool must_stop;
} Collection;

static void leave_out(Collection *run, const char *cause) {
    complain("%s, game %" PRId64 ": %s", run->input.path, run->input.number, cause);
    run->has_fault = true;
}

static bool is_wanted(const Collection *run, const Exercise *exercise) {
    return (run->theme == THEME_NONE || run->theme == exercise->explanation.theme) &&
           exercise->difficulty >= run->easiest && exercise->difficulty <= run->hardest &&
           (exercise->was_missed || !run->wants_missed) && run->set.count < run->most;
}

static void offer(Collection *run, const Exercise *exercise) {
    if (is_wanted(run, exercise) &&
        exercise_set_add(&run->set, exercise, run->games_done) == EXERCISE_LACKS_MEMORY) {
        leave_out(run, "there is not enough memory");
        run->must_stop = true;
    }
}

static bool try_step(void *context, int thread, int64_t index) {
    const Collection *run = context;
    const Step *step = &run->review.steps[index];
    Analyst analyst = batch_analyst(&run->batch, thread);
    Exercise exercise;
    if (!exercise_set_covers(&run->set, &step->game.position) &&
        find_exercise(&analyst, &run->input.game, step, &exercise)) {
        run->found[index] = exercise;
    }
    return !console_was_interrupted();
}

// The steps are tried at once and offered in order, so the threads do not change the result.
static void search_game(Collection *run) {
    Error error;
    if (!review_start(&run->review, &run->input.game, &error)) {
        leave_out(run, error.text);
        return;
    }
    run->found = calloc((size_t)run->review.count, sizeof *run->found);
    if (run->found == NULL) {
        leave_out(run, "there is not enough memory");
    } else {
        run->must_stop =
            !queue_run(&run->batch.queue, (Jobs){run->review.count, run, try_step, NULL}, 1);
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
    if (exercise_from_record(&run->input.game, &exercise, &error) &&
        (exercise.task != TASK_UNCHECKED || !is_wanted(run, &exercise) ||
         check_exercise(&analyst, &exercise, &error))) {
        offer(run, &exercise);
    } else if (!analyst.was_stopped) {
        leave_out(run, error.text);
    }
    return !console_was_interrupted();
}

static void take_game(Collection *run) {
    snprintf(run->batch.queue.detail, sizeof run->batch.queue.detail, "%d found", run->set.count);
    if (is_exercise_record(&run->input.game)) {
        const bool goes_on = queue_run(&run->batch.queue, (Jobs){1, run, take_exercise, NULL}, 1);
        run->must_stop |= !goes_on;
    } else {
        search_game(run);
    }
    run->games_done++;
    run->must_stop |= run->set.count == run->most;
}

// Bad games are named before the long wait, and the bar has its total. False if it is of no use.
static bool count_games(Collection *run, const char *path) {
    GameFile *input = &run->input;
    if (!game_file_open(input, path, run->batch.variant)) {
        run->has_fault = true;
        return false;
    }
    int64_t count = 0;
    while (game_file_next(input)) {
        game_file_tell(input);
        count += input->is_good && selects_game(&run->selection, input);
    }
    run->must_stop = !batch_spares_input(&run->batch, input) || !game_file_rewind(input);
    run->has_fault |= !game_file_close(input);
    run->game_total += count;
    return count > 0;
}

static void search_file(Collection *run, const char *path) {
    GameFile *input = &run->input;
    if (!game_file_open(input, path, run->batch.variant)) {
        run->has_fault = true;
        return;
    }
    while (game_file_next(input) && !run->must_stop) {
        if (input->is_good && selects_game(&run->selection, input)) {
            take_game(run);
        }
    }
    run->has_fault |= !game_file_close(input);
}

static bool save_pdn(Collection *run) {
    Batch *batch = &run->batch;
    bool is_saved = true;
    for (int i = 0; i < run->set.count && is_saved; i++) {
        PdnGame record = exercise_record(&run->set.exercises[i], i + 1, batch_language(batch));
        is_saved =
            output_begin_game(&batch->pdn, &batch->write_error) &&
            output_end_game(&batch->pdn,
                            write_pdn(batch->pdn.file, &record, square_style(batch->wants_numbers)),
                            &batch->write_error);
        pdn_game_free(&record);
    }
    return is_saved;
}

static bool save_sheet(Collection *run) {
    Batch *batch = &run->batch;
    return output_begin_game(&batch->html, &batch->write_error) &&
           output_end_game(&batch->html,
                           write_sheet(batch->html.file, run->set.exercises, run->set.count,
                                       batch_language(batch)),
                           &batch->write_error);
}

static bool save(Collection *run) {
    char detail[96];
    snprintf(detail, sizeof detail, "%d exercises from %" PRId64 " games%s", run->set.count,
             run->games_done, console_was_interrupted() ? " before the interruption" : "");
    progress_finish(&run->batch.queue.progress, run->games_done, detail);
    if (run->set.count == 0) {
        complain("no exercise was found, so nothing is written");
        return false;
    }
    return (exercise_set_sort(&run->set) ||
            FAIL(&run->batch.write_error, "there is not enough memory")) &&
           (run->batch.pdn.file == NULL || save_pdn(run)) &&
           (run->batch.html.file == NULL || save_sheet(run));
}

static bool collect(Collection *run, Operands paths) {
    int useful = 0;
    for (int i = 0; i < paths.count && !run->must_stop; i++) {
        if (count_games(run, paths.values[i])) {
            paths.values[useful++] = paths.values[i];
        }
    }
    if (!run->must_stop && useful == 0 && run->selection.player != NULL) {
        complain("no game has a player named \"%s\"", excerpt_of(run->selection.player).text);
    }
    if (run->must_stop || useful == 0) {
        return false;
    }
    run->batch.queue.progress = progress_start("Searching", run->game_total);
    console_catch_interrupts();
    for (int i = 0; i < useful && !run->must_stop; i++) {
        search_file(run, paths.values[i]);
    }
    return save(run) && !run->has_fault;
}

static Theme theme_from_flag(const char *key) {
    char known[ERROR_TEXT_SIZE];
    Text text = text_in(known, sizeof known);
    for (Theme theme = THEME_NONE + 1; theme < THEME_POSITION; theme++) {
        if (equal_ignoring_case(key, THEME_KEYS[theme])) {
            return theme;
        }
        text_print(&text, "%s%s", text.length > 0 ? ", " : "", THEME_KEYS[theme]);
    }
    exit(complain("--theme must be one of %s, not \"%s\"", known, excerpt_of(key).text));
}

int run_exercises(int argc, char **argv) {
    Collection run = {batch_with_defaults(), .easiest = 1, .hardest = MAX_DIFFICULTY,
                      .most = INT_MAX};
    Batch *batch = &run.batch;
    const char *theme = NULL;
    const Flag flags[] = {
        {"output", "OUT.pdn", "the exercises; \"-\" is standard output", 'o',
         .text = &batch->pdn_path},
        {"html", "SHEET.html", "a sheet to print on A4", .text = &batch->html_path},
        {"player", "NAME", "only games where a name contains this", .text = &run.selection.player},
        {"missed", NULL, "only wins that were missed in the game", .is_on = &run.wants_missed},
        {"theme", "NAME", "only this, such as combination or breakthrough", .text = &theme},
        {"easiest", "N", "the least difficulty, from 1", .number = &run.easiest, .min = 1,
         .max = MAX_DIFFICULTY},
        {"hardest", "N", "the greatest, up to 5", .number = &run.hardest, .min = 1,
         .max = MAX_DIFFICULTY},
        {"count", "N", "stop at this many", .number = &run.most, .min = 1, .max = INT_MAX},
        {"time", "SECONDS", "for showing that no other move wins", .text = &batch->seconds},
        {"nodes", "N", "the same in nodes, which is repeatable (default 200000)",
         .number = &batch->nodes, .min = 1, .max = INT64_MAX},
        threads_flag(batch),
        {"language", "en|ru", "of the comments and the sheet", .text = &batch->language},
        numbers_flag(&batch->wants_numbers),
        encoding_flag(),
        variant_flag(&batch->variant),
        engine_option_flag(&batch->settings),
        {0},
    };
    const Syntax syntax = {
        "ganymede exercises FILE... -o OUT.pdn [--html SHEET.html] [FLAGS]",
        "Finds the positions in the games where just one move wins, played or missed, and writes\n"
        "them with their solutions, the easiest first. Exercises in the input are checked and "
        "kept.",
        flags, 1, INT_MAX};
    const Operands paths = read_arguments(&syntax, argc, argv);
    run.theme = theme != NULL ? theme_from_flag(theme) : THEME_NONE;
    if (run.easiest > run.hardest) {
        return complain("--easiest is above --hardest");
    }
    batch_start(batch, EXERCISE_NODES, "SHEET.html");
    bool is_done = batch_open_outputs(batch) && collect(&run, paths);
    is_done &= batch_close_outputs(batch);
    exercise_set_free(&run.set);
    return batch_finish(batch, is_done);
}
