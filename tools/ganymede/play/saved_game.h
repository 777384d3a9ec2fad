// The terminal game as a PDN file.
#pragma once

#include "base/error.h"
#include "live/live_game.h"
#include "notation/square_text.h"

// Starts zeroed.
typedef struct {
    char path[PATH_SIZE]; // where the game was last saved, the only file that may be written over
    SquareStyle squares;
    bool is_behind; // the game has changed since
} SavedFile;

// For an empty path, saves where the game was last saved or else under a new name, such as
// "game-2025-03-01-1.pdn". `level` goes into the engine's name.
bool save_game(const LiveGame *live, int level, const char *path, SavedFile *saved, Error *error);

bool write_game(FILE *file, const LiveGame *live, int level, SquareStyle squares);

// Starts at the end of the first game's main line. The person has the side that they had when it
// was saved, or else the side to move. Complains when it fails.
bool resume_game(LiveGame *live, Variant usual, const char *path);
