#include "common/files.h"

#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/platform.h"
#include "base/words.h"
#include "common/text_file.h"

typedef struct {
    TextFile *text;
    char chunk[1 << 16];
    LineSplitter lines;
    char line[MAX_FILE_LINE];
    int number;
} Reader;

static bool is_text(const LineSplitter *lines) { return !lines->had_zero && !lines->line.was_cut; }

static bool visit_lines(Reader *reader, LineVisitor visit, void *context, Error *error) {
    const TextSource source = text_file_source(reader->text);
    LineSplitter *lines = &reader->lines;
    for (size_t size = 1; size > 0;) {
        size = source.read(source.context, reader->chunk, sizeof reader->chunk);
        const char *failure = text_file_failure(reader->text);
        if (failure != NULL) {
            return FAIL(error, "%s", failure);
        }
        give_bytes(lines, reader->chunk, size);
        for (; split_line(lines) && is_text(lines); reader->number++) {
            trimmed(reader->line); // only its end: a row may start with an empty column
            if (!visit((FileLine){reader->line, .has_ending = size > 0}, context, error)) {
                return false;
            }
        }
        if (!is_text(lines)) {
            return FAIL(error, "not a line of text under %d bytes", MAX_FILE_LINE);
        }
    }
    return true;
}

static bool visit_file(const char *path, const char *encoding, bool warns, LineVisitor visit,
                       void *context, Error *error) {
    FILE *file = file_open(path, "rb");
    Reader *reader = file != NULL ? malloc(sizeof *reader) : NULL;
    TextFile *text = reader != NULL ? text_file_create(file, encoding) : NULL;
    bool is_read = text != NULL || FAIL(error, "cannot read %s: %s", path, system_error());
    if (is_read) {
        reader->text = text;
        reader->lines = (LineSplitter){.line = text_in(reader->line, sizeof reader->line)};
        reader->number = 1;
        Error cause;
        is_read = visit_lines(reader, visit, context, &cause) ||
                  FAIL(error, "%s, line %d: %s", path, reader->number, cause.text);
        if (warns) {
            text_file_warn(text, path);
        }
    }
    text_file_destroy(text);
    free(reader);
    close_if_open(file);
    return is_read;
}

bool read_lines(const char *path, const char *encoding, LineVisitor visit, void *context,
                Error *error) {
    return visit_file(path, encoding, true, visit, context, error);
}

void peek_at_lines(const char *path, const char *encoding, LineVisitor visit, void *context) {
    visit_file(path, encoding, false, visit, context, NULL);
}

bool file_exists(const char *path) {
    FILE *file = file_open(path, "rb");
    close_if_open(file);
    return file != NULL;
}

bool open_to_append(const char *path, FILE **file, Error *error) {
    *file = path != NULL ? file_open(path, "ab") : NULL;
    return path == NULL || *file != NULL ||
           FAIL(error, "cannot write %s: %s", path, system_error());
}

void close_if_open(FILE *file) {
    if (file != NULL) {
        fclose(file);
    }
}
