// The terminal game as a PDN file.
#pragma once

#include "base/error.h"
#include "ganymede/play/sitting.h"
#include "notation/square_text.h"

#define PERSON_NAME "Player"

// Starts zeroed.
typedef struct {
    char path[PATH_SIZE]; // where the game was last saved, the only file that may be written over
    SquareStyle squares;
} SavedFile;

// For an empty path, saves where the game was last saved or else under a new name, such as
// "game-2025-03-01-1.pdn". `level` goes into the engine's name.
bool save_sitting(Sitting *sitting, int level, const char *path, SavedFile *saved, Error *error);

bool write_sitting(FILE *file, const Sitting *sitting, int level, SquareStyle squares);
