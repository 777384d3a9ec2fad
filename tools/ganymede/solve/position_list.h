// A text file with a position on each line, perhaps among other fields, and under titles.
#pragma once

#include "base/error.h"
#include "rules/position.h"

enum { MAX_LISTED_POSITIONS = 1000000 };

typedef struct {
    Position *positions;
    int count;
    size_t capacity;
    bool has_bad_line;
} PositionList;

// False for PDN, and for a file with no position.
bool is_position_list(const char *path);

// Tells the user of the lines that it passes over. Free the positions even if it fails.
bool position_list_read(PositionList *list, Variant variant, const char *path, Error *error);
