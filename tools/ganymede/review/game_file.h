// A PDN file that a command reads, with its faults told to the user.
#pragma once

#include "common/command.h"
#include "pdn/reader.h"

typedef struct {
    const char *path;
    FILE *file;
    PdnReader *reader;
    PdnGame game; // the one last read
    Error fault;  // of that game, if it is bad
    int64_t number;
} GameFile;

// The entry for a command's table of flags.
Flag encoding_flag(const char **name);

// "-" is standard input. Complains when it fails.
bool game_file_open(GameFile *games, const char *path, Encoding encoding);

// Starts again from the first game. Complains when it fails, as for a pipe.
bool game_file_rewind(GameFile *games, Encoding encoding);

PdnStatus game_file_next(GameFile *games);
void game_file_complain(const GameFile *games);
void game_file_warn(const GameFile *games); // of what was assumed in a good game, if anything

// Complains and fails if the file could not be read, or held no game.
bool game_file_close(GameFile *games);
