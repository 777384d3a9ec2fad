// A file with a position on each line, perhaps among other columns, and under titles.
#pragma once

#include "base/error.h"
#include "rules/game.h"

typedef struct {
    Position position;
    size_t code; // where it starts among the codes
} Listed;

typedef struct {
    Listed *listed;
    size_t count;
    size_t capacity;
    char *codes; // what the list calls each position, or ""
    size_t codes_size;
    size_t codes_capacity;
    bool has_bad_line;
} PositionList;

// False for PDN, and for a file with no position.
bool is_position_list(const char *path);

// Adds to a list that starts with zeros. Tells the user of the lines that it passes over.
bool read_position_list(const char *path, Variant variant, PositionList *list, Error *error);
void position_list_free(PositionList *list);
