#include "common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text_stream.h"

typedef struct {
    bool (*visit)(FileLine line, void *context, Error *error);
    void *context;
    Error error;
    int number;
    size_t length;
    char line[MAX_FILE_LINE + 1];
    TextStream stream;
} Reader;

static bool end_line(Reader *reader, bool has_ending) {
    while (reader->length > 0 && is_space(reader->line[reader->length - 1])) {
        reader->length--;
    }
    reader->line[reader->length] = '\0';
    reader->length = 0;
    if (!reader->visit((FileLine){reader->line, has_ending}, reader->context, &reader->error)) {
        return false;
    }
    reader->number++;
    return true;
}

static bool read_all(Reader *reader) {
    char previous = '\0';
    for (size_t size = 0; (size = text_stream_read(&reader->stream)) > 0;) {
        for (size_t i = 0; i < size; previous = reader->stream.text[i++]) {
            const char c = reader->stream.text[i];
            if (c == '\0' || reader->length == MAX_FILE_LINE) {
                return FAIL(&reader->error, "not a line of text under %d bytes", MAX_FILE_LINE);
            }
            if (c != '\r' && c != '\n') {
                reader->line[reader->length++] = c;
            } else if ((c == '\r' || previous != '\r') && !end_line(reader, true)) {
                return false;
            }
        }
    }
    if (ferror(reader->stream.file)) {
        return FAIL(&reader->error, "%s", strerror(errno));
    }
    return reader->length == 0 || end_line(reader, false);
}

bool read_lines(const char *path, bool (*visit)(FileLine line, void *context, Error *error),
                void *context, Error *error) {
    Reader *reader = calloc(1, sizeof *reader);
    FILE *file = reader != NULL ? file_open(path, "rb") : NULL;
    if (file == NULL) {
        error_set(error, "cannot read %s: %s", path, strerror(errno));
        free(reader);
        return false;
    }
    reader->visit = visit;
    reader->context = context;
    reader->number = 1;
    text_stream_start(&reader->stream, file, ENCODING_AUTO);
    const bool is_read = read_all(reader) ||
                         FAIL(error, "%s, line %d: %s", path, reader->number, reader->error.text);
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
