// `ganymede prepare`: every move of each position in a list is rated, and the analysis is kept. The
// files are written last, from the store, so a run that is cut short leaves the earlier ones whole.
#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "common/board_drawing.h"
#include "common/console.h"
#include "common/console_language.h"
#include "common/jobs.h"
#include "common/pdn_output.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/prepare/files.h"
#include "ganymede/prepare/store.h"
#include "ganymede/rating_output.h"
#include "ganymede/solve/problems.h"
#include "notation/fen.h"
#include "json/json.h"

enum { MAX_WORKERS = 256, MAX_ENTRIES = 100000 };

typedef struct {
    Engine *engine;
    StoreAccess access;
    bool has_searched; // in its last job
} Hand;

typedef struct {
    const char *input; // a path, or NULL for one position
    int64_t part;      // from 1
    int64_t parts;
    uint64_t nodes;
    Millis time; // for each position, in all runs together; or 0
    bool wants_json;
    PreparedFiles files;

    Entry *entries;
    size_t count;
    size_t capacity;
    Store *store;
    int threads;
    Hand hands[MAX_WORKERS];

    // Results are printed in the file's order, so some wait for those before them.
    struct {
        Rating rating;
        bool is_ready;
    } * results;
    size_t printed;
    int64_t finished;
    int64_t found_kept;
} Run;

// ---- The positions ----

static char *copy_of_code(const Problems *problems) {
    const char *ballot = pdn_tag(&problems->record, "Ballot");
    const char *event = pdn_tag(&problems->record, "Event");
    const char *code = !problems->is_pdn         ? problems->code
                       : *ballot != '\0'         ? ballot
                       : strcmp(event, "?") != 0 ? event
                                                 : "";
    const size_t size = strlen(code) + 1;
    Text text = text_in(required(malloc(size)), size);
    text_add_printable(&text, code, "");
    return text.chars;
}

// Complains of what it cannot read, and goes on.
static bool read_entries(Run *run, const char *operand, const char *moves) {
    Problems problems;
    if (!problems_open(&problems, engine_variant(run->hands[0].engine), operand, moves)) {
        return false;
    }
    run->input = problems.path;
    for (int64_t seen = 0; problems_next(&problems); seen++) {
        if (seen % run->parts != run->part - 1) {
            continue;
        }
        if (run->count == MAX_ENTRIES) {
            exit(complain("%s has more than %d positions; share them out with --part", run->input,
                          MAX_ENTRIES));
        }
        required(MAKE_ROOM(run->entries, run->capacity, run->count + 1) ? run->entries : NULL);
        run->entries[run->count++] = (Entry){problems.number, copy_of_code(&problems),
                                             problems.game, problems.record.first_number};
    }
    return problems_close(&problems);
}

static void read_part(Run *run, const char *flag) {
    const char *slash = strchr(flag, '/');
    if (slash == NULL || !parse_integer(slash + 1, &run->parts) ||
        !parse_integer(formatted("%.*s", (int)(slash - flag), flag).text, &run->part) ||
        run->part < 1 || run->part > run->parts) {
        exit(complain("--part takes two numbers, as in 1/8 or 8/8, not \"%s\"",
                      excerpt_of(flag).text));
    }
}

// ---- The work ----

static Keeper keeper_of(Hand *hand) {
    return (Keeper){kept_store_of(&hand->access), hand->engine,
                    .listener.wants_stop = terminal_listener().wants_stop};
}

static bool is_overdue(void *deadline) {
    return clock_millis() >= *(const Millis *)deadline || terminal_listener().wants_stop(NULL);
}

// The clock stands at `started` for a position that has had no time yet.
static void deepen_in_time(const Run *run, Keeper *keeper, const Game *game, Millis started) {
    Millis deadline = started + run->time;
    Keeper timed = {keeper->store, keeper->engine,
                    .listener = {.wants_stop = is_overdue, .context = &deadline}};
    for (bool goes_on = true; goes_on && clock_millis() < deadline;) {
        goes_on = kept_deepen(&timed, game);
        store_note_time(run->store, &game->position, clock_millis() - started);
    }
    keeper->searches += timed.searches;
    keeper->has_failed |= timed.has_failed;
}

// Deepening, or the work on a position that transposes, may have led the rating to new positions.
static bool complete_rating(const Run *run, Keeper *keeper, const Game *game, Rating *rating) {
    enum { MOST_TRIES = 4 };
    for (int tries = 1;; tries++) {
        const bool is_rated = kept_rating(keeper->store, keeper->engine, game, rating);
        if (tries == MOST_TRIES || (is_rated && rating->is_complete)) {
            return is_rated;
        }
        rating_free(rating);
        if (!kept_analyse(keeper, game, run->nodes)) {
            return false;
        }
    }
}

static bool prepare_entry(void *context, int thread, int64_t index) {
    Run *run = context;
    const Game *game = &run->entries[index].game;
    Keeper keeper = keeper_of(&run->hands[thread]);
    const Millis started = clock_millis() - store_time_spent(run->store, &game->position);
    if (kept_analyse(&keeper, game, run->nodes) && run->time > 0) {
        deepen_in_time(run, &keeper, game, started);
    }
    const bool is_done = !keeper.has_failed && !terminal_listener().wants_stop(NULL) &&
                         complete_rating(run, &keeper, game, &run->results[index].rating);
    run->hands[thread].has_searched = keeper.searches > 0;
    return is_done;
}

// ---- Standard output ----

static void print_json_result(const Entry *entry, const Rating *rating) {
    printf("{\"type\":\"result\",\"number\":%" PRId64, entry->number);
    if (entry->code[0] != '\0') {
        fputs(",\"code\":", stdout);
        json_write(stdout, required(json_text(entry->code).json));
    }
    printf(",\"variant\":\"%s\",\"fen\":\"%s\",\"moves\":", VARIANT_NAMES[rating->position.variant],
           fen_of(&rating->position).text);
    print_json_rating(stdout, rating);
    puts("}");
}

static void print_result(const Run *run, const Entry *entry, const Rating *rating) {
    const Formatted summary = best_move_summary(rating, output_language());
    if (run->wants_json) {
        print_json_result(entry, rating);
    } else if (uses_standard_output(&run->files)) {
        return;
    } else if (run->input != NULL) {
        const Formatted number = formatted("%" PRId64, entry->number);
        const char *name = entry->code[0] != '\0' ? entry->code : number.text;
        printf("%s%-*s %s\n", console_has_escapes(stdout) ? "\r\x1B[K" : "", field_width(name, 10),
               name, summary.text);
    } else {
        const BoardView view = {.has_colour = console_has_colour(stdout)};
        printf("%s\n%s\n\n", board_drawing(&rating->position, view).text, summary.text);
        if (rating->count > 0) {
            print_rating(rating);
        }
    }
}

static bool finish_entry(void *context, int thread, int64_t index, Text *detail) {
    Run *run = context;
    run->results[index].is_ready = true;
    run->finished++;
    run->found_kept += !run->hands[thread].has_searched;
    for (; run->printed < run->count && run->results[run->printed].is_ready; run->printed++) {
        print_result(run, &run->entries[run->printed], &run->results[run->printed].rating);
        rating_free(&run->results[run->printed].rating);
    }
    text_print(detail, _("%" PRId64 " of %" PRId64 " positions"), run->finished,
               (int64_t)run->count);
    return fflush(stdout) == 0;
}

static bool prepare_all(Run *run) {
    run->results = required(calloc(run->count, sizeof *run->results));
    JobQueue queue = {.threads = run->threads};
    if (run->input != NULL) {
        queue.progress = progress_start(N_("Preparing"), (int64_t)run->count);
    }
    const Jobs jobs = {(int64_t)run->count, run, prepare_entry, finish_entry};
    const bool is_done = queue_run(&queue, jobs, jobs.count);
    if (run->input != NULL) {
        const Formatted account = formatted(
            _("%" PRId64 " of %" PRId64 " positions, %" PRId64 " of them kept from before"),
            run->finished, jobs.count, run->found_kept);
        progress_finish(&queue.progress, run->finished, account.text);
    }
    for (size_t i = run->printed; i < run->count; i++) {
        rating_free(&run->results[i].rating);
    }
    free(run->results);
    return is_done;
}

// ---- The files ----

static const char *file_name_of(const char *path) {
    for (const char *next = path; *next != '\0'; next++) {
        path = *next == '/' || *next == '\\' || *next == ':' ? next + 1 : path;
    }
    return path;
}

static bool name_files(Run *run, Error *error) {
    const char *name = file_name_of(run->input);
    const char *dot = strrchr(name, '.');
    const int length = (int)(dot != NULL && dot > name ? (size_t)(dot - name) : strlen(name));
    return choose_file_names(&run->files, formatted("%.*s-prepared", length, name).text, error);
}

// Ctrl-C does not end it, unless a search is needed: whole files are only seconds away.
static bool write_files(Run *run, Error *error) {
    PreparedFiles *files = &run->files;
    // A part is a share of the work, and its results are wanted once the stores have been merged.
    const bool wants_usual = run->input != NULL && !run->wants_json && run->parts == 1;
    if (!names_any_file(files) && (!wants_usual || !name_files(run, error))) {
        return !wants_usual;
    }
    files->title =
        run->input != NULL ? file_name_of(run->input) : translate(files->language, "Preparation");
    files->has_one_position = run->count == 1;
    Keeper keeper = {kept_store_of(&run->hands[0].access), .engine = run->hands[0].engine};
    bool is_written = true;
    for (size_t i = 0; i < run->count && is_written; i++) {
        Rating rating;
        is_written =
            complete_rating(run, &keeper, &run->entries[i].game, &rating) &&
            add_to_files(files, &run->entries[i], &rating, kept_source(&keeper.store), error);
        rating_free(&rating);
    }
    is_written &= close_files(files, !is_written, error);
    if (is_written && files->paths[0] == files->chosen_paths[0]) {
        say_aside("The table is %s, the trees are %s, and the page is %s\n",
                  files->paths[TABLE_FILE], files->paths[TREE_FILE], files->paths[PAGE_FILE]);
    }
    return is_written;
}

// ---- The command ----

static void make_hands(Run *run, const EngineChoice *choice) {
    const Listener listener = terminal_listener();
    for (int i = 0; i < run->threads; i++) {
        Hand *hand = &run->hands[i];
        hand->engine = i == 0 ? hand->engine : chosen_engine(choice);
        hand->access.store = run->store;
        engine_prepare(hand->engine, i == 0 ? &listener : NULL); // each would warn of the same
    }
}

// Complains of a failure.
static bool prepare(Run *run, const EngineChoice *choice, const char *store_path) {
    Error error = {""};
    // The files come first: on some systems, closing any handle on the store drops its locks.
    if (!check_files(&run->files, run->input, store_path, &error) ||
        (run->store = store_open(store_path, &error)) == NULL) {
        complain("%s", error.text);
        return false;
    }
    make_hands(run, choice);
    console_catch_interrupts();
    const bool is_done = prepare_all(run) && write_files(run, &error);
    if (!store_close(run->store, &error) || error.text[0] != '\0') {
        complain("%s", error.text);
        return false;
    }
    if (console_was_interrupted() && !is_done) {
        say_aside("The analysis is kept in %s, and the same command goes on from there.\n",
                  store_path);
    } else if (!is_done) {
        complain(ferror(stdout) ? N_("cannot write to standard output")
                                : N_("there is not enough memory"));
    }
    return is_done;
}

static void free_run(Run *run) {
    for (int i = 0; i < MAX_WORKERS && run->hands[i].engine != NULL; i++) {
        engine_destroy(run->hands[i].engine);
        store_access_end(&run->hands[i].access);
    }
    for (size_t i = 0; i < run->count; i++) {
        free(run->entries[i].code);
    }
    free(run->entries);
    free(run);
}

int run_prepare(int argc, char **argv) {
    Run *run = required(calloc(1, sizeof *run));
    const char **paths = run->files.paths;
    const char *store_path = USUAL_STORE, *part = "1/1";
    const char *moves = NULL, *seconds = NULL, *language = NULL;
    int64_t nodes = 0, threads = clamp_int(processor_count(), 1, MAX_WORKERS);
    EngineChoice choice = {0};
    const Flag flags[] = {
        {"table", N_("OUT.csv"), N_("a row for each move; with tabs unless it ends in .csv"),
         .text = &paths[TABLE_FILE]},
        {"output", N_("OUT.pdn"), N_("the trees as PDN; \"-\" is standard output"), 'o',
         .text = &paths[TREE_FILE]},
        {"html", N_("PAGE.html"), N_("a page to open in a browser"), .text = &paths[PAGE_FILE]},
        wants_json_flag(&run->wants_json),
        {"nodes", "N", N_("for each move of each position searched (default 128000)"),
         .number = &nodes, .min = 1, .max = (int64_t)MAX_EFFORT},
        {"time", N_("SECONDS"), N_("deepen each position until it has had this long in all"),
         .text = &seconds},
        store_flag(&store_path),
        {"part", "K/N", N_("only every Nth position, from number K, to share the work"),
         .text = &part},
        {"threads", "N", N_("positions analysed at once (default: all cores)"), .number = &threads,
         .min = 1, .max = MAX_WORKERS},
        moves_flag(&moves),
        language_flag(&language, N_("of the table, the trees and the page")),
        numbers_flag(&run->files.wants_numbers),
        encoding_flag(),
        ENGINE_FLAGS(&choice),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede prepare FILE|FEN [FLAGS]"),
        N_("Rates every move of each position, and orders equal ones by how hard they are to "
           "meet.\n"
           "A file is PDN, ballots, or a position on each line. With no output named, it gets a\n"
           "table, PDN trees and a page. The analysis is kept in ganymede-analysis.db, in the\n"
           "current folder, so the same command goes on from where it stopped."),
        flags, 0, 1};
    const Operands operands = read_arguments(&syntax, argc, argv);
    if (operands.count == 0 && moves == NULL) {
        exit(complain("name a position, such as W:Wa3,c1,d4:Ba5,f8,h8, or a file of them"));
    }
    if (run->wants_json && uses_standard_output(&run->files)) {
        exit(complain("--json and -o - cannot share the output"));
    }
    read_part(run, part);
    run->time = time_from_flag(seconds, 0);
    run->nodes = nodes > 0 ? (uint64_t)nodes : run->time > 0 ? QUICK_RATING_NODES : RATING_NODES;
    run->files.language = language_from_flag(language, LANGUAGE_ENGLISH);
    run->hands[0].engine = chosen_engine(&choice);

    bool is_done = read_entries(run, operands.count > 0 ? operands.values[0] : NULL, moves);
    run->threads = (int)min_int64(threads, (int64_t)run->count);
    is_done &= run->count == 0 || prepare(run, &choice, store_path);
    free_run(run);
    return is_done ? EXIT_SUCCESS : console_was_interrupted() ? EXIT_INTERRUPTED : EXIT_FAILURE;
}
