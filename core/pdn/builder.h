// Turns the tokens of one game into its record, checking every move.
#pragma once

#include "base/error.h"
#include "pdn/cursor.h"
#include "pdn/token.h"

// For one game. Items are its moves, comments, glyphs and brackets.
enum { PDN_MAX_TAGS = 1000, PDN_MAX_ITEMS = 200000, PDN_MAX_TEXT = 8 << 20 };

typedef struct {
    PdnGame *game;
    PdnCursor cursor;
    bool has_setup;         // the start was given, in a tag or in the moves
    bool is_start_settled;  // by a move or a variation, so a set-up is now an item
    bool is_number_settled; // of the first move
    bool black_begins;
    int unknown_move_depth; // of the line that a dash has cut short, or -1
    char scratch[2 * PDN_MAX_TOKEN];
} Builder;

void builder_start(Builder *builder, PdnGame *game);

// The name as a string, valid until the next call on the builder.
const char *builder_tag_name(Builder *builder, const Token *tag);

// After a failure the record is of no use. The error names the move, if a move is at fault.
bool builder_add(Builder *builder, const Token *token, Error *error);
bool builder_finish(Builder *builder, Error *error);
