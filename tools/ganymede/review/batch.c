#include "ganymede/review/batch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "common/console.h"
#include "notation/typed_text.h"

Flag threads_flag(Batch *batch) {
    return (Flag){"threads",
                  "N",
                  N_("moves analysed at once (default: all cores)"),
                  .number = &batch->threads,
                  .min = 1,
                  .max = MAX_ENGINES};
}

// Gives 0 if there is no number.
static int64_t take_number(const char **next) {
    const char *digits = skip_typed_blanks(*next);
    char *end = NULL;
    const int64_t number = is_digit(*digits) ? strtoll(digits, &end, 10) : 0;
    *next = skip_typed_blanks(end != NULL ? end : digits);
    return number;
}

typedef struct {
    bool is_sound;
    bool has_game;
    int64_t reach; // the highest number that it needs a file to have
} ListLookup;

// With no list, every game is in it.
static ListLookup look_up(const char *list, int64_t game) {
    ListLookup found = {.is_sound = true, .has_game = list == NULL};
    for (bool has_more = list != NULL; has_more;) {
        const int64_t first = take_number(&list);
        const int64_t last = !accept_typed(&list, '-')            ? first
                             : is_digit(*skip_typed_blanks(list)) ? take_number(&list)
                                                                  : INT64_MAX;
        has_more = accept_typed(&list, ',');
        found.is_sound &= first >= 1 && last >= first && (has_more || *list == '\0');
        found.has_game |= game >= first && game <= last;
        found.reach = max_int64(found.reach, first);
    }
    return found;
}

// A bad game has no players, and is chosen by its number alone.
static bool is_chosen(const Batch *batch, const GameFile *input) {
    return look_up(batch->game_list, input->number).has_game &&
           (batch->player.count == 0 || !input->is_good ||
            is_player(&batch->player, pdn_tag(&input->game, "White")) ||
            is_player(&batch->player, pdn_tag(&input->game, "Black")));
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

static bool open_outputs(Batch *batch, Operands inputs) {
    Error *error = &batch->write_error;
    bool is_safe = output_open(&batch->pdn, batch->pdn_path, error) &&
                   output_open(&batch->html, batch->html_path, error);
    FILE *pdn = batch->pdn.file;
    FILE *html = batch->html.file;
    if (pdn != NULL && html != NULL && (pdn == html || file_is_same(pdn, html))) {
        return html == stdout
                   ? FAIL(error, "the PDN and the report cannot both go to standard output")
                   : FAIL(error, "the PDN and the report cannot both go to %s", batch->html_path);
    }
    for (int i = 0; i < inputs.count && is_safe; i++) {
        is_safe = output_spares(&batch->pdn, inputs.values[i], error) &&
                  output_spares(&batch->html, inputs.values[i], error);
    }
    return is_safe;
}

static bool open_input(Batch *batch, const char *path) {
    const bool is_open = game_file_open(&batch->input, path, engine_variant(batch->engines[0]));
    batch->has_fault |= !is_open;
    return is_open;
}

static void rewind_input(Batch *batch) {
    if (fseek(batch->input.file, 0, SEEK_SET) != 0) {
        complain("%s must be read twice, so it cannot be a pipe; save it to a file",
                 batch->input.path);
        batch->must_stop = true;
    }
}

// False if the file has no games to give, which has then been told.
static bool list_players(Batch *batch, const char *path, Roster *roster) {
    GameFile *input = &batch->input;
    if (!open_input(batch, path)) {
        return false;
    }
    while (game_file_next(input)) {
        if (input->is_good && look_up(batch->game_list, input->number).has_game &&
            (!roster_add(roster, pdn_tag(&input->game, "White")) ||
             !roster_add(roster, pdn_tag(&input->game, "Black")))) {
            exit(complain("there is not enough memory"));
        }
    }
    rewind_input(batch);
    const bool is_sound = game_file_close(input);
    batch->has_fault |= !is_sound;
    return is_sound;
}

// Who is meant depends on all the names in all the files. Gives the files that can be read.
static Operands settle_player(Batch *batch, Operands paths) {
    Roster roster = {0};
    Operands sound = {0, paths.values};
    for (int i = 0; i < paths.count && !batch->must_stop; i++) {
        char *path = paths.values[i];
        if (list_players(batch, path, &roster)) {
            paths.values[i] = paths.values[sound.count];
            paths.values[sound.count++] = path;
        }
    }
    const char *unknown = choose_player(&roster, &batch->player_names, &batch->player);
    if (unknown != NULL && sound.count > 0 && !batch->must_stop) {
        complain(batch->game_list != NULL ? N_("no chosen game has a player named \"%s\"")
                                          : N_("no game has a player named \"%s\""),
                 excerpt_of(unknown).text);
        batch->must_stop = true;
    }
    roster_free(&roster);
    return sound;
}

static void count_games(Batch *batch, GameFile *input) {
    while (game_file_next(input)) {
        if (!is_chosen(batch, input)) {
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
    const int64_t reach = look_up(batch->game_list, 0).reach;
    if (input->number > 0 && reach > input->number) {
        complain("there is no game %" PRId64 ": the last in %s is number %" PRId64, reach,
                 input->path, input->number);
        batch->must_stop = true;
    } else {
        rewind_input(batch);
    }
    batch->has_fault |= !game_file_close(input);
}

// Moves the paths that have a chosen game to the front.
static bool count_files(Batch *batch, Operands paths) {
    batch->paths.values = paths.values;
    for (int i = 0; i < paths.count && !batch->must_stop; i++) {
        char *path = paths.values[i];
        const int64_t total_before = batch->game_total;
        if (open_input(batch, path)) {
            count_games(batch, &batch->input);
        }
        if (batch->game_total > total_before) {
            paths.values[i] = paths.values[batch->paths.count];
            paths.values[batch->paths.count++] = path;
        }
    }
    return !batch->must_stop && batch->game_total > 0;
}

bool batch_start(Batch *batch, Operands paths, int64_t usual_nodes, const char *html_example) {
    if (!look_up(batch->game_list, 0).is_sound) {
        exit(complain("--games takes numbers from 1, as in 3 or 1,4-6 or 10-, not \"%s\"",
                      excerpt_of(batch->game_list).text));
    }
    if (batch->pdn_path == NULL && batch->html_path == NULL) {
        exit(complain("name an output: -o OUT.pdn, --html %s, or both", html_example));
    }
    batch->language = language_from_flag(batch->language_name, LANGUAGE_ENGLISH);
    const bool is_usual = batch->nodes == 0 && batch->seconds == NULL;
    batch->budget = (Limits){.move_time = time_from_flag(batch->seconds, 0),
                             .nodes = (uint64_t)(is_usual ? usual_nodes : batch->nodes)};
    make_engines(batch);
    const Operands sound = batch->player_names.count > 0 ? settle_player(batch, paths) : paths;
    const bool has_work = count_files(batch, sound) && open_outputs(batch, paths);
    batch->has_fault |= !has_work;
    console_catch_interrupts();
    return has_work;
}

static bool has_write_failed(const Batch *batch) { return batch->write_error.text[0] != '\0'; }

static bool goes_on(const Batch *batch) {
    return !batch->must_stop && !has_write_failed(batch) && !console_was_interrupted();
}

void batch_run(Batch *batch, void (*take)(void *context), void *context) {
    GameFile *input = &batch->input;
    for (int i = 0; i < batch->paths.count && goes_on(batch); i++) {
        if (open_input(batch, batch->paths.values[i])) {
            while (goes_on(batch) && game_file_next(input)) {
                if (input->is_good && is_chosen(batch, input)) {
                    take(context);
                }
            }
            batch->earlier_games += input->number;
            batch->has_fault |= !game_file_close(input);
        }
    }
}

void batch_leave_out(Batch *batch, const char *cause) {
    complain("%s: %s", game_file_place(&batch->input).text, cause);
    batch->has_fault = true;
}

Analyst batch_analyst(const Batch *batch, int thread) {
    return (Analyst){batch->engines[thread], batch->budget,
                     .listener.wants_stop = terminal_listener().wants_stop};
}

typedef struct {
    const Batch *batch;
    Step *steps;
} Pass;

static bool review_step(void *context, int thread, int64_t index) {
    const Pass *pass = context;
    const Analyst analyst = batch_analyst(pass->batch, thread);
    search_step(&pass->steps[index], analyst.engine, analyst.limits, analyst.listener);
    return !console_was_interrupted();
}

bool batch_review(Batch *batch, Review *review, int64_t worth) {
    Pass pass = {batch, review->steps};
    const Jobs steps = {review->count, &pass, review_step, NULL};
    for (; queue_run(&batch->queue, steps, worth); worth = 0) {
        if (!review_judge(review)) {
            return true;
        }
    }
    return false;
}

void batch_sum_up(Batch *batch, int64_t done, Formatted account) {
    if (console_was_interrupted()) {
        account = formatted(_("%s before the interruption"), account.text);
    }
    progress_finish(&batch->queue.progress, done, account.text);
}

int batch_finish(Batch *batch) {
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
