// `ganymede store`: analysis from other runs and from the board goes into the store, and out again.
#include <inttypes.h>
#include <string.h>

#include "base/lines.h"
#include "common/console_language.h"
#include "common/files.h"
#include "common/text_file.h"
#include "ganymede/commands.h"
#include "ganymede/output.h"
#include "ganymede/prepare/store.h"

typedef struct {
    const char *path;
    TextFile *text;
    LineSplitter lines;
    bool has_ended;
    KeptReader reader;
    char chunk[1 << 16];
    char line[KEPT_LINE_SIZE];
} Import;

static bool next_line(Import *import) {
    const TextSource source = text_file_source(import->text);
    while (!split_line(&import->lines)) {
        if (import->has_ended) {
            return false;
        }
        const size_t size = source.read(source.context, import->chunk, sizeof import->chunk);
        import->has_ended = size == 0;
        give_bytes(&import->lines, import->chunk, size);
    }
    return true;
}

static const char *next_record(void *context, Error *error) {
    Import *import = context;
    Error cause;
    bool is_sound = true, is_record = false;
    while (is_sound && !is_record && next_line(import)) {
        is_sound = kept_read_line(&import->reader, import->line, &is_record, &cause);
    }
    if (is_record) {
        return import->line;
    }
    const char *failure = text_file_failure(import->text);
    if (failure != NULL || !is_sound || !kept_read_end(&import->reader, &cause)) {
        error_set(error, "nothing is taken from %s: %s", import->path,
                  failure != NULL ? failure : cause.text);
    }
    return NULL;
}

static bool import_file(Store *store, const char *path, Error *error) {
    if (is_store_file(path)) {
        return store_import_store(store, path, error);
    }
    FILE *file = file_open(path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot read %s: %s", path, system_error());
    }
    Import *import = required(calloc(1, sizeof *import));
    import->path = path;
    import->text = text_file_create(file, NULL);
    import->lines.line = text_in(import->line, sizeof import->line);
    const bool is_imported = store_import(store, next_record, import, error);
    text_file_destroy(import->text);
    free(import);
    fclose(file);
    return is_imported;
}

typedef struct {
    FILE *file;
    int64_t count;
} Export;

static void write_line(void *context, const char *line) {
    Export *export = context;
    fprintf(export->file, "%s\n", line);
    export->count++;
}

static bool write_records(Store *store, Output *output, Error *error) {
    FILE *file = output->file;
    Export export = {.file = file};
    fputs(KEPT_FILE_HEAD "\n", file);
    store_each(store, write_line, &export);
    if (!store_is_sound(store, error)) {
        return false;
    }
    fprintf(file, "%s\n", kept_file_foot(export.count).text);
    return output_end_game(output, fflush(file) == 0 && !ferror(file), error);
}

// What the file held goes into the store first, and so into the new file.
static bool export_file(Store *store, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    const bool is_free =
        !output.had_contents || (!is_store_file(path) && import_file(store, path, error)) ||
        FAIL(error,
             "%s is there already, and is no whole file of analysis to add to; choose another name",
             path);
    const bool is_written =
        is_free && output_begin_game(&output, error) && write_records(store, &output, error);
    return output_close(&output, !is_written, error) && is_written;
}

// A failure of the store itself is told once, when it is closed.
static int tell(const Store *store, const Error *error) {
    return store_is_sound(store, NULL) ? complain("%s", error->text) : EXIT_FAILURE;
}

int run_store(int argc, char **argv) {
    const char *path = USUAL_STORE, *output = NULL;
    const Flag flags[] = {
        {"output", N_("OUT.analysis"),
         N_("all of the store, for the board; \"-\" is standard output"), 'o', .text = &output},
        store_flag(&path),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede store [FILE...] [-o OUT.analysis] [--store FILE.db]"),
        N_("Merges other stores, and files of analysis from the board, into the store of\n"
           "\"ganymede prepare\", which is usually ganymede-analysis.db in the current folder."),
        flags, 0, argc};
    const Operands files = read_arguments(&syntax, argc, argv);
    if (files.count == 0 && !file_exists(path)) {
        return complain("there is no store %s; \"ganymede prepare\" makes one", path);
    }
    Error error;
    Store *store = store_open(path, &error);
    if (store == NULL) {
        return complain("%s", error.text);
    }
    const int64_t before = store_count(store);
    int status = EXIT_SUCCESS;
    for (int i = 0; i < files.count; i++) {
        status = import_file(store, files.values[i], &error) ? status : tell(store, &error);
    }
    if (output != NULL && !export_file(store, output, &error)) {
        status = tell(store, &error);
    }
    const int64_t count = store_count(store);
    if (!store_close(store, &error)) {
        return complain("%s", error.text);
    }
    say_aside("Positions in %s: %" PRId64 ", new: %" PRId64 "\n", path, count, count - before);
    return status;
}
