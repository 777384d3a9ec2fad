// A file that grows a game at a time. Whatever fails, it ends with a whole game, and what it held
// before is not lost.
#pragma once

#include "base/error.h"
#include "base/platform.h"
#include "pdn/record.h"

typedef struct {
    const char *path;
    FILE *file; // NULL if none was asked for
    char *buffer;
    bool is_new;
    bool had_contents;
    bool has_begun;
    bool has_failed;
    long whole_size;         // up to the end of the last whole game
    char earlier[PATH_SIZE]; // names the copy of those contents, once there is one
} Output;

// Makes sure now that the file can be written, and changes nothing in it. The path may be NULL,
// or "-" for standard output.
bool output_open(Output *output, const char *path, Error *error);

// Fails if the output is this file, which may be NULL.
bool output_spares(const Output *output, const char *input_path, Error *error);

// Around the writing of each game, which must flush. The first game takes the place of the
// contents.
bool output_begin_game(Output *output, Error *error);
bool output_end_game(Output *output, bool is_written, Error *error);

// All three, for a game in PDN.
bool output_write_pdn(Output *output, const PdnGame *game, bool wants_numbers, Error *error);

// With no game written, it leaves things as they were. If the run `has_failed` later than that,
// the copy of the earlier file stays, and a warning names it.
bool output_close(Output *output, bool has_failed, Error *error);
