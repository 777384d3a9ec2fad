// Turns the tokens of one game into its record, checking every move.
#pragma once

#include "base/error.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "pdn/cursor.h"
#include "pdn/game_type.h"
#include "pdn/outcome.h"
#include "pdn/token.h"

// For one game. Items are its moves, comments, glyphs and brackets. The tags that we add to a game
// when we write it do not count.
enum { PDN_MAX_TAGS = 1000, PDN_MAX_ITEMS = 200000, PDN_MAX_TEXT = 8 << 20 };

typedef struct {
    char chars[2 * PDN_MAX_TOKEN + 1024];
} Scratch;

// A copy with a copy of the record goes on by itself.
typedef struct {
    PdnGame game;
    PdnCursor cursor;
    NamedRules rules;
    Numbering numbering;
    Setup setup;            // the last one given
    int setup_item;         // its index, or -1 if it is the start
    bool has_setup;         // the start was given, in a tag or in the moves
    bool is_start_settled;  // by a move or a variation, so a set-up is now an item
    bool is_number_settled; // of the first move
    bool second_begins;
    bool has_square_numbers;  // in the last move
    bool has_ignored_capture; // in the move that was refused, as other rules might allow
    int unknown_move_depth;   // of the line that a dash has cut short, or -1
    ResultClaims claims;
    char warnings[ERROR_TEXT_SIZE];
    Scratch *scratch;
} Builder;

// Empties the record that the builder has. The variant is for a game whose tags name none.
void builder_start(Builder *builder, Variant variant, Scratch *scratch);

// Gives a builder that has just started all that another has read, but under its own rules. False
// if they do not allow those moves.
bool builder_follow(Builder *builder, const Builder *other);

// The warnings, ready for one more.
Text builder_start_warning(Builder *builder);

// The name as a string, valid until the next call on the builder.
const char *builder_tag_name(Builder *builder, const Token *tag);

// After a failure the record is of no use. The error names the move, if a move is at fault.
bool builder_add(Builder *builder, const Token *token, Error *error); // any token but a move
bool builder_finish(Builder *builder, Error *error);

// A move is added in two steps, so that the caller can choose among those that it fits. Where it
// fits several, the first step succeeds and yet words the error, for a caller that cannot choose.
bool builder_match_move(Builder *builder, const Token *token, MoveMatches *matches, Error *error);
bool builder_add_move(Builder *builder, Move move, Error *error);

// Whether a record that has grown since it was read can be written and read again.
bool pdn_check_size(const PdnGame *game, Error *error);
