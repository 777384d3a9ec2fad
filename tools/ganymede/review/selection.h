// The games that the user chose from a file.
#pragma once

#include "ganymede/review/game_file.h"

enum { MAX_RANGES = 1000 };

typedef struct {
    int count; // 0 for every game
    struct {
        int64_t first;
        int64_t last;
    } ranges[MAX_RANGES];
    int64_t reach;      // the highest number that the ranges need the file to have
    const char *player; // a part of either name in any case, or NULL
} Selection;

// Reads a list such as "3", "1,4-6" or "10-".
bool parse_game_list(const char *list, Selection *selection, Error *error);

// Of the game last read. A bad one has no players, and is chosen by its number alone.
bool selects_game(const Selection *selection, const GameFile *games);
