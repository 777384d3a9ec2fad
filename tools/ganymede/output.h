// A file that grows a game at a time. What it held before is kept until the first game is ready.
#pragma once

#include "base/platform.h"

typedef struct {
    const char *path;
    FILE *file; // NULL if none was asked for
    char *buffer;
    bool is_new;
    bool has_begun;
} Output;

// Makes sure now that the file can be written. "-" is standard output.
bool output_open(Output *output, const char *path);

// Complains of the error in errno, as the others do when they fail, and returns false.
bool output_fail(const Output *output);

// Empties the file the first time.
bool output_begin(Output *output);

// Removes a file that was created for nothing.
bool output_close(Output *output);
