// The programs' files: read by the line in any encoding, or appended to.
#pragma once

#include <stdio.h>

#include "base/error.h"

enum { MAX_FILE_LINE = 16384 };

typedef struct {
    char *text;      // without spaces after its last word; the visitor may change it
    bool has_ending; // only the last line may lack one
} FileLine;

typedef bool (*LineVisitor)(FileLine line, void *context, Error *error);

// Stops when `visit` fails, and puts the path and the line number before its error. The
// encoding is as for `text_file_create`.
bool read_lines(const char *path, const char *encoding, LineVisitor visit, void *context,
                Error *error);

// The same in silence, for a file that will be read again.
void peek_at_lines(const char *path, const char *encoding, LineVisitor visit, void *context);

bool file_exists(const char *path);

// Succeeds with no file if `path` is NULL.
bool open_to_append(const char *path, FILE **file, Error *error);
void close_if_open(FILE *file);
