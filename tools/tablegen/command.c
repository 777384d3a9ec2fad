// `ganymede tables`: builds, verifies and lists the endgame tables on disk.
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "common/command.h"
#include "tablegen/jobs.h"
#include "tablegen/tablegen.h"

enum { MAX_THREADS = 256, MAX_STAGE = 13 };

typedef struct {
    const char *folder;
    int64_t pieces; // 0 if not given, like the stage
    int64_t stage;
    int64_t threads;
    FileList files;
} Arguments;

// A file depends only on files of earlier stages: those with fewer pieces, or else fewer men.
static int stage_of(Material material) {
    const int first = material_pieces(material) == MIN_TABLE_PIECES ? 1 : MIN_TABLE_PIECES + 2;
    return first + material.mover.men + material.waiter.men;
}

static int build_tables(const Arguments *arguments) {
    if (!folder_create(arguments->folder)) {
        return complain("cannot create the folder %s: %s", arguments->folder, strerror(errno));
    }
    FileList wanted = {0};
    for (int i = 0; i < arguments->files.count; i++) {
        const Material material = arguments->files.materials[i];
        uint32_t size = 0;
        const TableState state = inspect_file(arguments->folder, material, &size);
        if (state != TABLE_SOUND) {
            wanted.materials[wanted.count++] = material;
        }
        if (state != TABLE_SOUND && state != TABLE_MISSING) {
            fprintf(stderr, "%s %s, and will be built again\n", table_name(material).text,
                    table_state_text(state));
        }
    }
    Error error;
    if (wanted.count > 0 &&
        !build_files(arguments->folder, &wanted, (int)arguments->threads, &error)) {
        return complain("%s", error.text);
    }
    printf("%s: %d built, %d already there\n", arguments->folder, wanted.count,
           arguments->files.count - wanted.count);
    return EXIT_SUCCESS;
}

static int verify_tables(const Arguments *arguments) {
    int faults = 0;
    for (int i = 0; i < arguments->files.count; i++) {
        const Material material = arguments->files.materials[i];
        const TableName name = table_name(material);
        JobQueue queue = {.threads = (int)arguments->threads,
                          .progress = progress_start("Verifying", file_worth(material))};
        snprintf(queue.detail, sizeof queue.detail, "%s", name.text);
        Tally tally;
        Error error;
        const bool is_right = verify_file(arguments->folder, material, &queue, &tally, &error);
        if (queue.progress.is_terminal) {
            fprintf(stderr, "%64s\r", ""); // the result takes the place of the bar
        }
        if (is_right) {
            printf("%-11s is right: %" PRId64 " wins, %" PRId64 " draws, %" PRId64 " losses\n",
                   name.text, tally.counts[OUTCOME_WIN], tally.counts[OUTCOME_DRAW],
                   tally.counts[OUTCOME_LOSS]);
            fflush(stdout);
        } else {
            complain("%s", error.text);
            faults++;
        }
    }
    printf("%s: %d verified, %d failed\n", arguments->folder, arguments->files.count - faults,
           faults);
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

// With a stage, only the names: they are input for a job runner.
static int list_tables(const Arguments *arguments) {
    for (int i = 0; i < arguments->files.count; i++) {
        const Material material = arguments->files.materials[i];
        if (arguments->stage != 0) {
            puts(table_name(material).text);
            continue;
        }
        uint32_t size = 0;
        const TableState state = inspect_file(arguments->folder, material, &size);
        printf("stage %2d  %-11s %s", stage_of(material), table_name(material).text,
               table_state_text(state));
        if (state == TABLE_SOUND) {
            printf(", %" PRIu32 " bytes", size);
        }
        putchar('\n');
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
    return equal_ignoring_case(argument, name.text);
}

// Keeps the order in which files depend on each other, whatever the order of the names.
static bool choose_files(Arguments *arguments, Operands names, Error *error) {
    const FileList all =
        table_files(arguments->pieces != 0 ? (int)arguments->pieces : MAX_TABLE_PIECES);
    bool is_named[MAX_TABLE_FILES] = {0};
    for (int n = 0; n < names.count; n++) {
        int i = 0;
        while (i < all.count && !names_file(names.values[n], all.materials[i])) {
            i++;
        }
        if (i == all.count) {
            return FAIL(error, "\"%s\" is not a table%s; \"ganymede tables list\" names them",
                        excerpt_of(names.values[n]).text,
                        arguments->pieces == MIN_TABLE_PIECES ? " of five pieces" : "");
        }
        is_named[i] = true;
    }
    for (int i = 0; i < all.count; i++) {
        if ((names.count == 0 || is_named[i]) &&
            (arguments->stage == 0 || arguments->stage == stage_of(all.materials[i]))) {
            arguments->files.materials[arguments->files.count++] = all.materials[i];
        }
    }
    return true;
}

// The size of the set that the user has begun: five pieces, unless a larger file is there.
static int pieces_in_folder(const char *folder) {
    const FileList all = table_files(MAX_TABLE_PIECES);
    int pieces = MIN_TABLE_PIECES;
    for (int i = 0; i < all.count; i++) {
        TableFile file;
        if (table_file_open(&file, folder_reader(folder), all.materials[i]) != TABLE_MISSING) {
            pieces = max_int(pieces, material_pieces(all.materials[i]));
        }
        table_file_close(&file);
    }
    return pieces;
}

int run_tables(int argc, char **argv) {
    Arguments arguments = {"tables", .threads = min_int(processor_count(), MAX_THREADS)};
    const Flag flags[] = {
        {"pieces", "N", "all tables of up to 5 or 6 pieces", .number = &arguments.pieces,
         .min = MIN_TABLE_PIECES, .max = MAX_TABLE_PIECES},
        {"stage", "N", "only one stage, 1 to 13, whose files can be built at the same time",
         .number = &arguments.stage, .min = 1, .max = MAX_STAGE},
        {"folder", "FOLDER", "where the tables are (default: tables)", .text = &arguments.folder},
        {"threads", "N", "how many to use (default: all cores)", .number = &arguments.threads,
         .min = 1, .max = MAX_THREADS},
        {0},
    };
    const Syntax syntax = {
        "ganymede tables build|verify|list [--pieces 5|6] [NAME...]",
        "Win, draw and loss tables for five and six pieces, a file for each material.\n\n"
        "  build    solves the files that are missing or damaged, so it resumes where it stopped\n"
        "  verify   checks every entry against the positions that its moves lead to\n"
        "  list     shows each file's stage and state; with --stage, only the names\n\n"
        "A NAME such as mkk-mm (a man and two kings against two men) picks one file.",
        flags, 1, INT32_MAX};
    const Operands operands = read_arguments(&syntax, argc, argv);
    const char *action = operands.values[0];
    const Operands names = {operands.count - 1, operands.values + 1};

    int (*const run)(const Arguments *) = strcmp(action, "build") == 0    ? build_tables
                                          : strcmp(action, "verify") == 0 ? verify_tables
                                          : strcmp(action, "list") == 0   ? list_tables
                                                                          : NULL;
    const bool has_choice = arguments.pieces != 0 || arguments.stage != 0 || names.count > 0;
    if (run == verify_tables && !has_choice) {
        arguments.pieces = pieces_in_folder(arguments.folder);
    }
    Error error;
    if (run == NULL) {
        error_set(&error, "unknown action \"%s\"", excerpt_of(action).text);
    } else if (run == build_tables && !has_choice) {
        error_set(&error, "say which tables to build: --pieces 5 or --pieces 6");
    } else if (arguments.folder[0] == '\0') {
        error_set(&error, "--folder needs a name");
    } else if (choose_files(&arguments, names, &error)) {
        return run(&arguments);
    }
    complain("%s\nUsage: %s", error.text, syntax.usage);
    return EXIT_USAGE;
}
