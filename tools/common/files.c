#include "common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/text_stream.h"
#include "base/words.h"

typedef struct {
    TextStream stream;
    LineSplitter lines;
    char line[MAX_FILE_LINE];
    int number;
} Reader;

static bool is_text(const LineSplitter *lines) { return !lines->had_zero && !lines->line.was_cut; }

static bool visit_lines(Reader *reader, LineVisitor visit, void *context, Error *error) {
    TextStream *stream = &reader->stream;
    LineSplitter *lines = &reader->lines;
    for (size_t size = 1; size > 0;) {
        size = text_stream_read(stream);
        const char *failure = ferror(stream->file) ? strerror(errno) : stream->decoder.failure;
        if (failure != NULL) {
            return FAIL(error, "%s", failure);
        }
        give_bytes(lines, stream->text, size);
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

bool read_lines(const char *path, LineVisitor visit, void *context, Error *error) {
    Reader *reader = malloc(sizeof *reader);
    FILE *file = reader != NULL ? file_open(path, "rb") : NULL;
    if (file == NULL) {
        error_set(error, "cannot read %s: %s", path, strerror(errno));
        free(reader);
        return false;
    }
    text_stream_start(&reader->stream, file, ENCODING_AUTO);
    reader->lines = (LineSplitter){.line = text_in(reader->line, sizeof reader->line)};
    reader->number = 1;
    Error cause;
    const bool is_read = visit_lines(reader, visit, context, &cause) ||
                         FAIL(error, "%s, line %d: %s", path, reader->number, cause.text);
    fclose(file);
    free(reader);
    return is_read;
}

bool file_exists(const char *path) {
    FILE *file = file_open(path, "rb");
    close_if_open(file);
    return file != NULL;
}

bool open_to_append(const char *path, FILE **file, Error *error) {
    *file = path != NULL ? file_open(path, "ab") : NULL;
    return path == NULL || *file != NULL ||
           FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

void close_if_open(FILE *file) {
    if (file != NULL) {
        fclose(file);
    }
}
