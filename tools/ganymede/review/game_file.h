// A PDN file that a command reads, with its faults told to the user.
#pragma once

#include "common/text_file.h"
#include "pdn/reader.h"

typedef struct {
    const char *path;
    FILE *file;
    TextFile *text;
    PdnReader *reader;
    bool has_ended;
    bool has_bad_game; // among those that the user was told of
    bool has_told_of_english;

    // The game last read.
    int64_t number;
    bool is_good;
    PdnGame game;
    Error fault;
} GameFile;

// "-" is standard input, and the variant is for games whose tags name none. Complains when it
// fails.
bool game_file_open(GameFile *games, const char *path, Variant usual);

// False at the end of the file.
bool game_file_next(GameFile *games);

// Of the game last read, such as "games.pdn, game 3".
Formatted game_file_place(const GameFile *games);

// Complains of the game last read if it is bad, and otherwise warns of what was assumed in it.
void game_file_tell(GameFile *games);

// Complains and fails if the file could not be read, or held no game. Fails after a bad game too.
bool game_file_close(GameFile *games);

// Prints a tag's value on standard output, with a space for whatever would break the line or
// steer the terminal.
void print_on_one_line(const char *value);

// Of --colour. Complains of any other word, and exits.
Side side_from_flag(const char *colour);
