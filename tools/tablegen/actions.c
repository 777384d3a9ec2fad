#include "tablegen/actions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/command.h"
#include "common/console_language.h"
#include "notation/fen.h"
#include "tablegen/disk.h"
#include "tablegen/distances.h"

enum { MOST_PIECES_IN_32_BITS = 6, MOST_PIECES_VERIFIED_WHOLE = 6 };
enum { RESULTS_SAMPLE = 100000, DISTANCES_SAMPLE = 16384 };

static TableState state_of_header(const TableFolder *folder, Material material, FileKind kind) {
    TableFile file;
    const TableState state = table_file_open_as(&file, reader_of(folder), material, kind);
    table_file_close(&file);
    return state;
}

static TableState inspect(const Order *order, Material material, FileKind kind, TableFile *file) {
    return (kind == FILE_OF_RESULTS ? inspect_file : inspect_distance_file)(&order->folder,
                                                                            material, file);
}

static bool is_wanted(const Order *order, Material material, FileKind kind) {
    return kind == FILE_OF_RESULTS ||
           (material_pieces(material) <= MAX_DISTANCE_PIECES &&
            (order->has_distances ||
             state_of_header(&order->folder, material, kind) != TABLE_MISSING));
}

// ---- Building ----

// Building would write over them, or leave two games in one folder.
static bool lacks_other_games(const TableFolder *folder, Error *error) {
    for (Material material = {0}; next_table_file(&material, SLICED_PIECES - 1);) {
        for (FileKind kind = FILE_OF_RESULTS; kind <= FILE_OF_DISTANCES; kind++) {
            const TableState state = state_of_header(folder, material, kind);
            if (is_of_other_game(state)) {
                return FAIL(error,
                            "%s in %s is for %s: name that game with --variant, or another place "
                            "with --folder",
                            table_name_as(material, kind).text, folder->path,
                            _(RULES[state - TABLE_OTHER_GAME].title));
            }
        }
    }
    return true;
}

static bool build_with_progress(const Order *order, FileList files, FileKind kind, Error *error) {
    const TableFolder *folder = &order->folder;
    if (sizeof(void *) < 8 &&
        material_pieces(files.materials[files.count - 1]) > MOST_PIECES_IN_32_BITS) {
        return FAIL(error,
                    "seven pieces and more need the 64-bit program, whose name ends in 64.exe");
    }
    if (!has_room(folder->path, folder_free_bytes(folder->path),
                  expected_bytes(folder->variant, files, kind), error)) {
        return false;
    }
    int64_t total = 0;
    for (int i = 0; i < files.count; i++) {
        total += file_worth(files.materials[i]);
    }
    JobQueue queue = {.threads = (int)order->threads,
                      .progress = progress_start(
                          kind == FILE_OF_RESULTS ? N_("Building") : N_("Distances"), total)};
    const bool is_built = build_files(folder, files, kind, &queue, error);
    progress_finish(&queue.progress, queue.done, queue.detail);
    return is_built;
}

// Builds the files that are not sound, or are of a version before this one.
static int build_kind(const Order *order, FileKind kind, uint32_t least_version) {
    FileList lacking = {0, calloc((size_t)order->files.count + 1, sizeof(Material))};
    if (lacking.materials == NULL) {
        return complain("out of memory");
    }
    int sound = 0;
    for (int i = 0; i < order->files.count; i++) {
        const Material material = order->files.materials[i];
        if (!is_wanted(order, material, kind)) {
            continue;
        }
        TableFile file;
        const TableState state = inspect(order, material, kind, &file);
        if (state == TABLE_SOUND && file.version >= least_version) {
            sound++;
        } else {
            lacking.materials[lacking.count++] = material;
        }
        if (state != TABLE_SOUND && state != TABLE_MISSING) {
            say_aside("%s, and will be built again\n",
                      state_of_table(table_name_as(material, kind).text, state).text);
        }
    }
    Error error;
    const bool is_built = lacking.count == 0 || build_with_progress(order, lacking, kind, &error);
    free(lacking.materials);
    if (!is_built) {
        return complain("%s", error.text);
    }
    if (kind == FILE_OF_RESULTS) {
        say("%s: %d built, %d already there\n", order->folder.path, lacking.count, sound);
    } else if (lacking.count + sound > 0) {
        say("%s: distances: %d built, %d already there\n", order->folder.path, lacking.count,
            sound);
    } else {
        return complain("there are distances only for five and six pieces");
    }
    return EXIT_SUCCESS;
}

static int build_results(const Order *order, uint32_t least_version) {
    Error error;
    if (!lacks_other_games(&order->folder, &error)) {
        return complain("%s", error.text);
    }
    if (!folder_create(order->folder.path)) {
        return complain("cannot create the folder %s: %s", order->folder.path, system_error());
    }
    return build_kind(order, FILE_OF_RESULTS, least_version);
}

int build_tables(const Order *order) {
    const int status = build_results(order, 1);
    return status == EXIT_SUCCESS && order->has_distances ? build_kind(order, FILE_OF_DISTANCES, 1)
                                                          : status;
}

int upgrade_tables(const Order *order) {
    return is_folder(order->folder.path)
               ? build_results(order, TABLE_VERSION)
               : complain("there is no folder %s; --folder names another", order->folder.path);
}

// ---- Verifying ----

// The result takes the place of the bar.
static void clear_bar(const JobQueue *queue) {
    if (queue->progress.is_terminal) {
        fprintf(stderr, "%64s\r", "");
    }
}

static bool verify_results(const Order *order, Material file, JobQueue *queue, Error *error) {
    const bool is_whole = order->is_full || material_pieces(file) <= MOST_PIECES_VERIFIED_WHOLE;
    const int64_t sample = order->sample != 0 || is_whole ? order->sample : RESULTS_SAMPLE;
    Tally tally;
    const bool is_right = verify_file(&order->folder, file, sample, queue, &tally, error);
    clear_bar(queue);
    if (is_right) {
        say(sample == 0
                ? SAID("%-11s is right: %" PRId64 " wins, %" PRId64 " draws, %" PRId64 " losses\n")
                : SAID("%-11s is right in a sample: %" PRId64 " wins, %" PRId64 " draws, %" PRId64
                       " losses\n"),
            table_name(file).text, tally.counts[OUTCOME_WIN], tally.counts[OUTCOME_DRAW],
            tally.counts[OUTCOME_LOSS]);
    }
    return is_right;
}

static bool verify_distances(const Order *order, Material file, JobQueue *queue, Error *error) {
    const TableName name = table_name_as(file, FILE_OF_DISTANCES);
    const int64_t sample = order->is_full       ? INT32_MAX
                           : order->sample != 0 ? order->sample
                                                : DISTANCES_SAMPLE;
    DistanceSummary summary;
    const bool is_right =
        verify_distance_file(&order->folder, file, sample, queue, &summary, error);
    clear_bar(queue);
    if (is_right && summary.has_old_rules) {
        say("%-11s is whole, but allows only 15 moves of kings: a build replaces it\n", name.text);
    } else if (is_right) {
        say((uint64_t)sample < entry_count(file)
                ? SAID("%-11s is right in a sample: %" PRId64 " late")
                : SAID("%-11s is right: %" PRId64 " late"),
            name.text, summary.late_count);
        if (summary.plies > 0) {
            say(SAID_PLURAL(", longest win %d ply, %s", ", longest win %d plies, %s",
                            summary.plies),
                summary.plies, fen_of(&summary.longest_win).text);
        }
        putchar('\n');
    }
    return is_right;
}

static bool verify_kind(const Order *order, FileKind kind) {
    int right = 0;
    int faults = 0;
    for (int i = 0; i < order->files.count; i++) {
        const Material file = order->files.materials[i];
        if (!is_wanted(order, file, kind)) {
            continue;
        }
        JobQueue queue = {.threads = (int)order->threads,
                          .progress = progress_start(N_("Verifying"), file_worth(file))};
        snprintf(queue.detail, sizeof queue.detail, "%s", table_name_as(file, kind).text);
        Error error;
        if ((kind == FILE_OF_RESULTS ? verify_results : verify_distances)(order, file, &queue,
                                                                          &error)) {
            right++;
            fflush(stdout);
        } else {
            faults++;
            complain("%s", error.text);
        }
    }
    if (kind == FILE_OF_RESULTS) {
        say("%s: %d verified, %d failed\n", order->folder.path, right, faults);
    } else if (right + faults > 0 || order->has_distances) {
        say("%s: distances: %d verified, %d failed\n", order->folder.path, right, faults);
    }
    return faults == 0;
}

int verify_tables(const Order *order) {
    const bool has_right_results = order->has_distances || verify_kind(order, FILE_OF_RESULTS);
    return verify_kind(order, FILE_OF_DISTANCES) && has_right_results ? EXIT_SUCCESS : EXIT_FAILURE;
}

// ---- Listing ----

static void list_file(const Order *order, Material material, FileKind kind) {
    TableFile file;
    const TableState state = inspect(order, material, kind, &file);
    TableName padded;
    snprintf(padded.text, sizeof padded.text, "%-11s", table_name_as(material, kind).text);
    say("stage %2d  %s", stage_of(material), state_of_table(padded.text, state).text);
    if (state == TABLE_SOUND) {
        say(SAID_PLURAL(", %" PRIu32 " byte", ", %" PRIu32 " bytes", file.size), file.size);
    }
    if (state == TABLE_SOUND && kind == FILE_OF_RESULTS && file.version == 1) {
        say(", version 1");
    }
    putchar('\n');
}

// With a stage, only the names: they are input for a job runner.
int list_tables(const Order *order) {
    speak(output_language());
    for (int i = 0; i < order->files.count; i++) {
        const Material material = order->files.materials[i];
        if (order->stage != 0) {
            puts(table_name(material).text);
        }
        for (FileKind kind = FILE_OF_RESULTS; kind <= FILE_OF_DISTANCES && order->stage == 0;
             kind++) {
            if (is_wanted(order, material, kind)) {
                list_file(order, material, kind);
            }
        }
    }
    return EXIT_SUCCESS;
}
