// `ganymede prepare`: every move of each position in a list is rated, and the analysis is kept. The
// files are written last, from the store, so a run that is cut short leaves the earlier ones whole.
#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "common/console.h"
#include "common/console_language.h"
#include "common/pdn_output.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/prepare/run.h"
#include "ganymede/solve/problems.h"

enum { MAX_ENTRIES = 100000 };

// Of threads. A rating is shared out by its moves, and few positions have more.
enum { MOST_FOR_A_RATING = 16 };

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

static Entry entry_of(const Problems *problems) {
    Move *moves = required(malloc((problems->move_count + 1) * sizeof *moves));
    for (size_t i = 0; i < problems->move_count; i++) {
        moves[i] = problems->moves[i];
    }
    return (Entry){problems->number,         copy_of_code(problems), problems->game,
                   problems->first_number,   problems->origin,       moves,
                   (int)problems->move_count};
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
        run->entries[run->count++] = entry_of(&problems);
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
    Keeper keeper = {run->hands[0].store, .engine = run->hands[0].engine};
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
        KeptHelper *hand = &run->hands[i];
        hand->engine = i == 0 ? hand->engine : chosen_engine(choice);
        run->accesses[i].store = run->store;
        hand->store = kept_store_of(&run->accesses[i]);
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
    const bool is_done = prepare_entries(run) && write_files(run, &error);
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
    for (int i = 0; i < MAX_THREADS_OF_RUN && run->hands[i].engine != NULL; i++) {
        engine_destroy(run->hands[i].engine);
        store_access_end(&run->accesses[i]);
    }
    for (size_t i = 0; i < run->count; i++) {
        free(run->entries[i].code);
        free(run->entries[i].moves);
    }
    free(run->entries);
    free(run);
}

int run_prepare(int argc, char **argv) {
    Run *run = required(calloc(1, sizeof *run));
    const char **paths = run->files.paths;
    const char *store_path = NULL, *part = "1/1";
    const char *moves = NULL, *seconds = NULL, *language = NULL;
    int64_t nodes = 0, threads = clamp_int(processor_count(), 1, MAX_THREADS_OF_RUN);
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
        {"threads", "N", N_("cores to use (default: all)"), .number = &threads, .min = 1,
         .max = MAX_THREADS_OF_RUN},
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
    const char *operand = problems_operand(&operands, moves);
    if (run->wants_json && uses_standard_output(&run->files)) {
        exit(complain("--json and -o - cannot share the output"));
    }
    read_part(run, part);
    run->time = time_from_flag(seconds, 0);
    run->nodes = nodes > 0 ? (uint64_t)nodes : run->time > 0 ? QUICK_RATING_NODES : RATING_NODES;
    run->files.language = language_from_flag(language, LANGUAGE_ENGLISH);
    run->hands[0].engine = chosen_engine(&choice);
    if (store_path == NULL && engine_options(run->hands[0].engine).network_file[0] != '\0') {
        exit(complain("another network needs a store of its own; name one with --store"));
    }

    bool is_done = read_entries(run, operand, moves);
    run->threads =
        (int)(run->time > 0 ? threads
                            : min_int64(threads, (int64_t)run->count * MOST_FOR_A_RATING));
    is_done &=
        run->count == 0 || prepare(run, &choice, store_path != NULL ? store_path : USUAL_STORE);
    free_run(run);
    return is_done ? EXIT_SUCCESS : console_was_interrupted() ? EXIT_INTERRUPTED : EXIT_FAILURE;
}
