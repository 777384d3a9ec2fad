// The positions that `solve` or `prepare` is given: one on the command line, a PDN file, or a list.
#pragma once

#include "ganymede/review/game_file.h"
#include "rules/game.h"

typedef struct {
    Position position;
    size_t code; // where it starts among the codes
} Listed;

typedef struct {
    const char *path; // or NULL
    Variant variant;  // unless a game's tags name another
    bool is_pdn;
    GameFile games;

    // A list, which is read whole.
    Listed *listed;
    size_t count;
    size_t capacity;
    char *codes;
    size_t codes_size;
    size_t codes_capacity;
    int code_column; // from 1, if a heading has named one
    char code_separator;
    int line_number;
    bool has_bad_line;

    // The problem last read.
    int64_t number;
    Game game;        // with what led to it, which the draw rules look at
    PdnGame record;   // its position, and the tags of its game
    const char *code; // what a list calls it, or ""
} Problems;

// The operand is a position or a path, and either it or `moves` may be NULL. Complains when it
// fails.
bool problems_open(Problems *problems, Variant variant, const char *operand, const char *moves);

// False after the last. It complains of bad games and passes them.
bool problems_next(Problems *problems);

// False if a part of the file could not be read.
bool problems_close(Problems *problems);
