// `ganymede tables`: builds, upgrades, verifies and lists the endgame tables on disk.
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "common/command.h"
#include "tablegen/actions.h"
#include "tablegen/builtin_solver.h"
#include "tablegen/tablegen.h"

enum { MAX_THREADS = 256, MAX_STAGE = 42 };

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
static bool choose_files(Order *order, int pieces, Operands names, Error *error) {
    const FileList all = order->files;
    for (int i = 0; i < names.count; i++) {
        if (!names_any(names.values[i], all)) {
            return FAIL(error,
                        pieces != 0
                            ? _("\"%s\" is not a table of so few pieces; \"ganymede tables list\" "
                                "names them")
                            : _("\"%s\" is not a table; \"ganymede tables list\" names them"),
                        excerpt_of(names.values[i]).text);
        }
    }
    order->files.count = 0;
    for (int i = 0; i < all.count; i++) {
        if ((names.count == 0 || is_among(all.materials[i], names)) &&
            (order->stage == 0 || order->stage == stage_of(all.materials[i]))) {
            order->files.materials[order->files.count++] = all.materials[i];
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
    int (*run)(const Order *order);
    int least_pieces; // that it takes when no files are chosen; 0 if they must be
} Action;

static const Action ACTIONS[] = {
    {"build", build_tables, 0},
    {"upgrade", upgrade_tables, MIN_TABLE_PIECES},
    {"verify", verify_tables, MIN_TABLE_PIECES},
    {"list", list_tables, MIN_TABLE_PIECES + 1},
    {0},
};

static bool settle_order(Order *order, int pieces, const Action *action, Operands names,
                         Error *error) {
    const bool has_choice = pieces != 0 || order->stage != 0 || names.count > 0;
    if (!has_choice && action->least_pieces == 0) {
        return FAIL(error, "say which tables to build: --pieces 6 or --pieces 7");
    }
    if (order->folder.path[0] == '\0') {
        return FAIL(error, "--folder needs a name");
    }
    if (order->is_full && order->sample != 0) {
        return FAIL(error, "give --full or --sample, not both");
    }
    order->files = list_table_files(
        pieces != 0  ? pieces
        : has_choice ? MAX_TABLE_PIECES
                     : max_int(action->least_pieces, pieces_in_folder(&order->folder)));
    return (order->files.materials != NULL || FAIL(error, "out of memory")) &&
           choose_files(order, pieces, names, error);
}

ByteSpan solve_small_table(Variant variant) {
    ByteSpan table;
    table.data = solve_builtin_table(variant, BUILTIN_PIECES, &table.size);
    return table;
}

int run_tables_on(SmallTable *small_table, int argc, char **argv) {
    int64_t pieces = 0;
    Order order = {.threads = min_int(processor_count(), MAX_THREADS)};
    const Flag flags[] = {
        {"pieces", "N", N_("all tables of up to N pieces, from 5 to 8"), .number = &pieces,
         .min = MIN_TABLE_PIECES, .max = MAX_TABLE_PIECES},
        {"stage", "N", N_("only one stage, 1 to 42, whose files can be built at the same time"),
         .number = &order.stage, .min = 1, .max = MAX_STAGE},
        variant_flag(&order.folder.variant),
        {"folder", N_("FOLDER"),
         N_("where the tables are (default: tables, or such as tables-pool)"),
         .text = &order.folder.path},
        {"threads", "N", N_("how many to use (default: all cores)"), .number = &order.threads,
         .min = 1, .max = MAX_THREADS},
        {"sample", "N", N_("verify only N entries of each table (default from 7 pieces: 100000)"),
         .number = &order.sample, .min = 1, .max = INT32_MAX},
        {"distances", NULL,
         N_("also build distances to conversion, to 6 pieces; verify only those"),
         .is_on = &order.has_distances},
        {"full", NULL, N_("verify every entry, however many pieces"), .is_on = &order.is_full},
        {0},
    };
    const Syntax syntax = {
        N_("ganymede tables build|upgrade|verify|list [--pieces N] [NAME...]"),
        N_("Win, draw and loss tables for five to eight pieces, a file for each material.\n\n"
           "  build    solves the files that are missing or damaged, so it resumes where it "
           "stopped\n"
           "  upgrade  also replaces those of version 1 with files of half the size\n"
           "  verify   checks the checksums, each entry against its moves, and for false cycles\n"
           "  list     shows each file's stage and state; with --stage, only the names\n\n"
           "A NAME such as mkk-mm (a man and two kings against two men) picks one file."),
        flags, 1, INT32_MAX};
    const Operands operands = read_arguments(&syntax, argc, argv);
    TableFolder *folder = &order.folder;
    folder->path = folder->path != NULL ? folder->path : RULES[folder->variant].tables_folder;
    const Action *action = ACTIONS;
    while (action->name != NULL && strcmp(action->name, operands.values[0]) != 0) {
        action++;
    }
    const Operands names = {operands.count - 1, operands.values + 1};
    Error error;
    int status = EXIT_USAGE;
    if (action->name != NULL
            ? settle_order(&order, (int)pieces, action, names, &error)
            : FAIL(&error, "unknown action \"%s\"", excerpt_of(operands.values[0]).text)) {
        folder->builtin = small_table(folder->variant);
        status = action->run(&order);
    } else {
        complain("%s\nUsage: %s", error.text, _(syntax.usage));
    }
    free(order.files.materials);
    return status;
}
