// `ganymede tables`: builds, upgrades, verifies and lists the endgame tables on disk.
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "common/command.h"
#include "common/console_language.h"
#include "tablegen/builtin_solver.h"
#include "tablegen/disk.h"
#include "tablegen/distances.h"
#include "tablegen/tablegen.h"

enum { MAX_THREADS = 256, MAX_STAGE = 42 };
enum { MOST_PIECES_IN_32_BITS = 6, MOST_PIECES_VERIFIED_WHOLE = 6, DEFAULT_SAMPLE = 100000 };

typedef struct {
    TableFolder folder;
    int64_t pieces; // 0 if not given, like the stage and the sample
    int64_t stage;
    int64_t sample;
    bool is_full;
    bool has_distances;
    int64_t threads;
    FileList files;
} Arguments;

static bool build_with_progress(const Arguments *arguments, FileList files, Error *error) {
    const char *path = arguments->folder.path;
    if (files.count == 0) {
        return true;
    }
    if (sizeof(void *) < 8 &&
        material_pieces(files.materials[files.count - 1]) > MOST_PIECES_IN_32_BITS) {
        return FAIL(error,
                    "seven pieces and more need the 64-bit program, whose name ends in 64.exe");
    }
    if (!has_room(path, folder_free_bytes(path), expected_bytes(arguments->folder.variant, files),
                  error)) {
        return false;
    }
    int64_t total = 0;
    for (int i = 0; i < files.count; i++) {
        total += file_worth(files.materials[i]);
    }
    JobQueue queue = {.threads = (int)arguments->threads,
                      .progress = progress_start("Building", total)};
    const bool is_built = build_files(&arguments->folder, files, &queue, error);
    progress_finish(&queue.progress, queue.done, queue.detail);
    return is_built;
}

// Building would write over them, or leave two games in one folder.
static bool lacks_other_games(const TableFolder *folder, Error *error) {
    for (Material material = {0}; next_table_file(&material, SLICED_PIECES - 1);) {
        for (FileKind kind = FILE_OF_RESULTS; kind <= FILE_OF_DISTANCES; kind++) {
            TableFile file;
            const TableState state = table_file_open_as(&file, reader_of(folder), material, kind);
            table_file_close(&file);
            if (is_of_other_game(state)) {
                return FAIL(error,
                            "%s in %s is for %s: name that game with --variant, or another place "
                            "with --folder",
                            table_name_as(material, kind).text, folder->path,
                            RULES[state - TABLE_OTHER_GAME].title);
            }
        }
    }
    return true;
}

// Builds the files that are not sound, or are of a version before this one.
static int build_from_version(const Arguments *arguments, uint32_t version) {
    const char *path = arguments->folder.path;
    Error error;
    if (!lacks_other_games(&arguments->folder, &error)) {
        return complain("%s", error.text);
    }
    if (!folder_create(path)) {
        return complain("cannot create the folder %s: %s", path, strerror(errno));
    }
    FileList wanted = {0, calloc((size_t)arguments->files.count + 1, sizeof(Material))};
    if (wanted.materials == NULL) {
        return complain("out of memory");
    }
    for (int i = 0; i < arguments->files.count; i++) {
        const Material material = arguments->files.materials[i];
        TableFile file;
        const TableState state = inspect_file(&arguments->folder, material, &file);
        if (state != TABLE_SOUND || file.version < version) {
            wanted.materials[wanted.count++] = material;
        }
        if (state != TABLE_SOUND && state != TABLE_MISSING) {
            say_aside("%s %s, and will be built again\n", table_name(material).text,
                      table_state_text(state));
        }
    }
    const bool is_built = build_with_progress(arguments, wanted, &error);
    free(wanted.materials);
    if (!is_built) {
        return complain("%s", error.text);
    }
    say("%s: %d built, %d already there\n", path, wanted.count,
        arguments->files.count - wanted.count);
    return EXIT_SUCCESS;
}

static DistanceOrder distance_order(const Arguments *arguments) {
    return (DistanceOrder){arguments->folder, arguments->files, (int)arguments->threads,
                           arguments->has_distances,
                           arguments->is_full ? INT32_MAX : arguments->sample};
}

static int build_tables(const Arguments *arguments) {
    const int status = build_from_version(arguments, 1);
    return status == EXIT_SUCCESS && arguments->has_distances
               ? build_distances(distance_order(arguments))
               : status;
}

static int upgrade_tables(const Arguments *arguments) {
    return is_folder(arguments->folder.path)
               ? build_from_version(arguments, TABLE_VERSION)
               : complain("there is no folder %s; --folder names another", arguments->folder.path);
}

static int64_t sample_for(const Arguments *arguments, Material file) {
    const bool is_small = material_pieces(file) <= MOST_PIECES_VERIFIED_WHOLE;
    return arguments->sample != 0 || arguments->is_full || is_small ? arguments->sample
                                                                    : DEFAULT_SAMPLE;
}

static int verify_results(const Arguments *arguments) {
    int faults = 0;
    for (int i = 0; i < arguments->files.count; i++) {
        const Material material = arguments->files.materials[i];
        const TableName name = table_name(material);
        const int64_t sample = sample_for(arguments, material);
        JobQueue queue = {.threads = (int)arguments->threads,
                          .progress = progress_start("Verifying", file_worth(material))};
        snprintf(queue.detail, sizeof queue.detail, "%s", name.text);
        Tally tally;
        Error error;
        const bool is_right =
            verify_file(&arguments->folder, material, sample, &queue, &tally, &error);
        if (queue.progress.is_terminal) {
            fprintf(stderr, "%64s\r", ""); // the result takes the place of the bar
        }
        if (is_right) {
            say("%-11s is right%s: %" PRId64 " wins, %" PRId64 " draws, %" PRId64 " losses\n",
                name.text, sample != 0 ? " in a sample" : "", tally.counts[OUTCOME_WIN],
                tally.counts[OUTCOME_DRAW], tally.counts[OUTCOME_LOSS]);
            fflush(stdout);
        } else {
            complain("%s", error.text);
            faults++;
        }
    }
    say("%s: %d verified, %d failed\n", arguments->folder.path, arguments->files.count - faults,
        faults);
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int verify_tables(const Arguments *arguments) {
    const int status = arguments->has_distances ? EXIT_SUCCESS : verify_results(arguments);
    return verify_distances(distance_order(arguments)) == EXIT_SUCCESS ? status : EXIT_FAILURE;
}

// With a stage, only the names: they are input for a job runner.
static int list_tables(const Arguments *arguments) {
    for (int i = 0; i < arguments->files.count; i++) {
        const Material material = arguments->files.materials[i];
        if (arguments->stage != 0) {
            puts(table_name(material).text);
            continue;
        }
        TableFile file;
        const TableState state = inspect_file(&arguments->folder, material, &file);
        say("stage %2d  %-11s %s", stage_of(material), table_name(material).text,
            table_state_text(state));
        if (state == TABLE_SOUND) {
            say(", %" PRIu32 " bytes%s", file.size, file.version == 1 ? ", version 1" : "");
        }
        putchar('\n');
        list_distance_file(distance_order(arguments), material, stage_of(material));
    }
    return EXIT_SUCCESS;
}

// A file may be named with its folder, and with or without its extension.
static bool names_file(const char *argument, Material material) {
    for (const char *c = argument; *c != '\0'; c++) {
        argument = *c == '/' || *c == '\\' ? c + 1 : argument;
    }
    TableName name = table_name(material);
    if (strchr(argument, '.') == NULL) {
        name.text[strcspn(name.text, ".")] = '\0';
    }
    return equal_ignoring_case(argument, name.text) ||
           equal_ignoring_case(argument, table_name_as(material, FILE_OF_DISTANCES).text);
}

static bool is_among(Material file, Operands names) {
    bool is_named = false;
    for (int i = 0; i < names.count; i++) {
        is_named |= names_file(names.values[i], file);
    }
    return is_named;
}

static bool names_any(const char *name, FileList files) {
    bool is_named = false;
    for (int i = 0; i < files.count; i++) {
        is_named |= names_file(name, files.materials[i]);
    }
    return is_named;
}

// Keeps the order in which files depend on each other, whatever the order of the names.
static bool choose_files(Arguments *arguments, Operands names, Error *error) {
    const FileList all = arguments->files;
    for (int i = 0; i < names.count; i++) {
        if (!names_any(names.values[i], all)) {
            return FAIL(error, "\"%s\" is not a table%s; \"ganymede tables list\" names them",
                        excerpt_of(names.values[i]).text,
                        arguments->pieces != 0 ? " of so few pieces" : "");
        }
    }
    arguments->files.count = 0;
    for (int i = 0; i < all.count; i++) {
        if ((names.count == 0 || is_among(all.materials[i], names)) &&
            (arguments->stage == 0 || arguments->stage == stage_of(all.materials[i]))) {
            arguments->files.materials[arguments->files.count++] = all.materials[i];
        }
    }
    return true;
}

// The size of the set that the user has begun. Few will finish eight pieces, so they do not count.
static int pieces_in_folder(const TableFolder *folder) {
    int pieces = MIN_TABLE_PIECES;
    for (Material material = {0}; next_table_file(&material, SLICED_PIECES - 1);) {
        TableFile file;
        if (table_file_open(&file, reader_of(folder), material) != TABLE_MISSING) {
            pieces = material_pieces(material);
        }
        table_file_close(&file);
    }
    return pieces;
}

typedef struct {
    const char *name;
    int (*run)(const Arguments *arguments);
    int least_pieces; // that it takes when no files are chosen; 0 if they must be
} Action;

static const Action ACTIONS[] = {
    {"build", build_tables, 0},
    {"upgrade", upgrade_tables, MIN_TABLE_PIECES},
    {"verify", verify_tables, MIN_TABLE_PIECES},
    {"list", list_tables, MIN_TABLE_PIECES + 1},
    {0},
};

static bool settle_arguments(Arguments *arguments, const Action *action, Operands names,
                             Error *error) {
    const bool has_choice = arguments->pieces != 0 || arguments->stage != 0 || names.count > 0;
    if (!has_choice && action->least_pieces == 0) {
        return FAIL(error, "say which tables to build: --pieces 6 or --pieces 7");
    }
    if (arguments->folder.path[0] == '\0') {
        return FAIL(error, "--folder needs a name");
    }
    if (arguments->is_full && arguments->sample != 0) {
        return FAIL(error, "give --full or --sample, not both");
    }
    arguments->files = list_table_files(
        arguments->pieces != 0 ? (int)arguments->pieces
        : has_choice           ? MAX_TABLE_PIECES
                     : max_int(action->least_pieces, pieces_in_folder(&arguments->folder)));
    return (arguments->files.materials != NULL || FAIL(error, "out of memory")) &&
           choose_files(arguments, names, error);
}

ByteSpan solve_small_table(Variant variant) {
    ByteSpan table;
    table.data = solve_builtin_table(variant, BUILTIN_PIECES, &table.size);
    return table;
}

int run_tables_on(SmallTable *small_table, int argc, char **argv) {
    Arguments arguments = {.threads = min_int(processor_count(), MAX_THREADS)};
    const Flag flags[] = {
        {"pieces", "N", "all tables of up to N pieces, from 5 to 8", .number = &arguments.pieces,
         .min = MIN_TABLE_PIECES, .max = MAX_TABLE_PIECES},
        {"stage", "N", "only one stage, 1 to 42, whose files can be built at the same time",
         .number = &arguments.stage, .min = 1, .max = MAX_STAGE},
        variant_flag(&arguments.folder.variant),
        {"folder", "FOLDER", "where the tables are (default: tables, or such as tables-pool)",
         .text = &arguments.folder.path},
        {"threads", "N", "how many to use (default: all cores)", .number = &arguments.threads,
         .min = 1, .max = MAX_THREADS},
        {"sample", "N", "verify only N entries of each table (default from 7 pieces: 100000)",
         .number = &arguments.sample, .min = 1, .max = INT32_MAX},
        {"distances", NULL, "also build distances to conversion, to 6 pieces; verify only those",
         .is_on = &arguments.has_distances},
        {"full", NULL, "verify every entry, however many pieces", .is_on = &arguments.is_full},
        {0},
    };
    const Syntax syntax = {
        "ganymede tables build|upgrade|verify|list [--pieces N] [NAME...]",
        "Win, draw and loss tables for five to eight pieces, a file for each material.\n\n"
        "  build    solves the files that are missing or damaged, so it resumes where it stopped\n"
        "  upgrade  also replaces those of version 1 with files of half the size\n"
        "  verify   checks the checksums, each entry against its moves, and for false cycles\n"
        "  list     shows each file's stage and state; with --stage, only the names\n\n"
        "A NAME such as mkk-mm (a man and two kings against two men) picks one file.",
        flags, 1, INT32_MAX};
    const Operands operands = read_arguments(&syntax, argc, argv);
    TableFolder *folder = &arguments.folder;
    folder->path = folder->path != NULL ? folder->path : RULES[folder->variant].tables_folder;
    const Action *action = ACTIONS;
    while (action->name != NULL && strcmp(action->name, operands.values[0]) != 0) {
        action++;
    }
    const Operands names = {operands.count - 1, operands.values + 1};
    Error error;
    int status = EXIT_USAGE;
    if (action->name != NULL
            ? settle_arguments(&arguments, action, names, &error)
            : FAIL(&error, "unknown action \"%s\"", excerpt_of(operands.values[0]).text)) {
        folder->builtin = small_table(folder->variant);
        status = action->run(&arguments);
    } else {
        complain("%s\nUsage: %s", error.text, syntax.usage);
    }
    free(arguments.files.materials);
    return status;
}
