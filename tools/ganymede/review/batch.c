#include "ganymede/review/batch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "common/console.h"
#include "pdn/cursor.h"

Flag threads_flag(Batch *batch) {
    return (Flag){"threads",
                  "N",
                  N_("moves analysed at once (default: all cores)"),
                  .number = &batch->threads,
                  .min = 1,
                  .max = MAX_ENGINES};
}

static void make_engines(Batch *batch) {
    const Listener listener = terminal_listener();
    batch->queue.threads =
        batch->threads > 0 ? (int)batch->threads : clamp_int(processor_count(), 1, MAX_ENGINES);
    for (int i = 0; i < batch->queue.threads; i++) {
        batch->engines[i] = chosen_engine(&batch->choice);
        engine_set_number(batch->engines[i], "Threads", 1, NULL);
        engine_prepare(batch->engines[i], i == 0 ? &listener : NULL); // each would warn of the same
    }
}

static bool open_outputs(Batch *batch) {
    Error *error = &batch->write_error;
    if (!output_open(&batch->pdn, batch->pdn_path, error) ||
        !output_open(&batch->html, batch->html_path, error)) {
        return false;
    }
    FILE *pdn = batch->pdn.file;
    FILE *html = batch->html.file;
    if (pdn == NULL || html == NULL || (pdn != html && !file_is_same(pdn, html))) {
        return true;
    }
    return html == stdout
               ? FAIL(error, "the PDN and the report cannot both go to standard output")
               : FAIL(error, "the PDN and the report cannot both go to %s", batch->html_path);
}

static bool open_input(Batch *batch, const char *path) {
    batch->is_reading = game_file_open(&batch->input, path, engine_variant(batch->engines[0]));
    batch->has_fault |= !batch->is_reading;
    return batch->is_reading;
}

static void close_input(Batch *batch) {
    batch->has_fault |= batch->is_reading && !game_file_close(&batch->input);
    batch->is_reading = false;
}

// False when the run cannot go on.
static bool count_games(Batch *batch) {
    GameFile *input = &batch->input;
    while (game_file_next(input)) {
        if (!selects_game(&batch->selection, input)) {
            continue;
        }
        game_file_tell(input);
        if (input->is_good) {
            PdnCursor cursor;
            pdn_cursor_finish(&cursor, &input->game);
            batch->game_total++;
            batch->step_total += cursor.main_plies + 1;
        }
    }
    if (input->number > 0 && batch->selection.reach > input->number) {
        complain("there is no game %" PRId64 ": the last in %s is number %" PRId64,
                 batch->selection.reach, input->path, input->number);
        return false;
    }
    return game_file_rewind(input);
}

static bool spares_inputs(Batch *batch, Operands paths) {
    bool is_safe = true;
    for (int i = 0; i < paths.count && is_safe; i++) {
        is_safe = output_spares(&batch->pdn, paths.values[i], &batch->write_error) &&
                  output_spares(&batch->html, paths.values[i], &batch->write_error);
    }
    return is_safe;
}

// Moves the paths that have a chosen game to the front.
static bool count_files(Batch *batch, Operands paths) {
    batch->paths.values = paths.values;
    bool has_games = false;
    bool goes_on = true;
    for (int i = 0; i < paths.count && goes_on; i++) {
        const int64_t total_before = batch->game_total;
        if (open_input(batch, paths.values[i])) {
            goes_on = count_games(batch);
            has_games |= batch->input.number > 0;
            close_input(batch);
        }
        if (batch->game_total > total_before) {
            char *path = paths.values[i];
            paths.values[i] = paths.values[batch->paths.count];
            paths.values[batch->paths.count++] = path;
        }
    }
    if (goes_on && has_games && batch->game_total == 0 && batch->selection.player != NULL) {
        complain(batch->selection.count > 0 ? N_("no chosen game has a player named \"%s\"")
                                            : N_("no game has a player named \"%s\""),
                 excerpt_of(batch->selection.player).text);
    }
    return goes_on && batch->game_total > 0;
}

bool batch_start(Batch *batch, Operands paths, int64_t usual_nodes, const char *html_example) {
    if (batch->pdn_path == NULL && batch->html_path == NULL) {
        exit(complain("name an output: -o OUT.pdn, --html %s, or both", html_example));
    }
    batch->language = language_from_flag(batch->language_name, LANGUAGE_ENGLISH);
    const bool is_usual = batch->nodes == 0 && batch->seconds == NULL;
    batch->budget = (Limits){.move_time = time_from_flag(batch->seconds, 0),
                             .nodes = (uint64_t)(is_usual ? usual_nodes : batch->nodes)};
    make_engines(batch);
    const bool has_work =
        count_files(batch, paths) && open_outputs(batch) && spares_inputs(batch, paths);
    batch->has_fault |= !has_work;
    console_catch_interrupts();
    return has_work;
}

static bool has_write_failed(const Batch *batch) { return batch->write_error.text[0] != '\0'; }

bool batch_next_game(Batch *batch) {
    GameFile *input = &batch->input;
    while (!batch->must_stop && !has_write_failed(batch) && !console_was_interrupted()) {
        if (!batch->is_reading) {
            if (batch->paths.count-- == 0) {
                return false;
            }
            open_input(batch, *batch->paths.values++);
        } else if (!game_file_next(input)) {
            batch->earlier_games += input->number;
            close_input(batch);
        } else if (input->is_good && selects_game(&batch->selection, input)) {
            return true;
        }
    }
    return false;
}

void batch_leave_out(Batch *batch, const char *cause) {
    complain("%s: %s", game_file_place(&batch->input).text, cause);
    batch->has_fault = true;
}

Analyst batch_analyst(const Batch *batch, int thread) {
    return (Analyst){batch->engines[thread], batch->budget,
                     .listener.wants_stop = terminal_listener().wants_stop};
}

void batch_sum_up(Batch *batch, int64_t done, const char *format, ...) {
    Error account;
    Text text = text_in(account.text, sizeof account.text);
    TEXT_PRINT_REST(&text, format, format);
    if (console_was_interrupted()) {
        error_set(&account, "%s before the interruption", account.text);
    }
    progress_finish(&batch->queue.progress, done, account.text);
}

int batch_finish(Batch *batch) {
    close_input(batch);
    const bool had_failed = has_write_failed(batch);
    output_close(&batch->html, had_failed, &batch->write_error);
    output_close(&batch->pdn, had_failed, &batch->write_error);
    if (has_write_failed(batch)) {
        complain("%s", batch->write_error.text);
    }
    for (int i = 0; i < batch->queue.threads; i++) {
        engine_destroy(batch->engines[i]);
    }
    return console_was_interrupted()                     ? EXIT_INTERRUPTED
           : batch->has_fault || has_write_failed(batch) ? EXIT_FAILURE
                                                         : EXIT_SUCCESS;
}
