// Turns the tokens of one game into its record, checking every move.
#pragma once

#include "notation/fen.h"
#include "notation/player_move.h"
#include "pdn/game_type.h"
#include "pdn/record.h"
#include "pdn/token.h"

// What a record says of its result. Each is unknown until the record has it.
typedef struct {
    StatedResult tag;
    StatedResult ending; // the score that ends the moves
    Excerpt ending_text;
    StatedResult implied; // by the words or the sign after the last move
} ResultClaims;

static inline StatedResult strongest_claim(const ResultClaims *claims) {
    return claims->tag.result != RESULT_UNKNOWN      ? claims->tag
           : claims->ending.result != RESULT_UNKNOWN ? claims->ending
                                                     : claims->implied;
}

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
    bool has_square_numbers; // in the last move
    bool has_numbered_setup;
    bool has_ignored_capture; // in the move that was refused, as other rules might allow
    int unknown_move_depth;   // of the line that a dash has cut short, or -1
    ResultClaims claims;
    char warnings[ERROR_TEXT_SIZE];
} Builder;

// Takes over the record's memory. The variant is for a game whose tags name none.
void builder_start(Builder *builder, const PdnGame *record, Variant variant);

// Reads all that it has had again, under other rules. False if they do not allow those moves.
bool builder_change_rules(Builder *builder, Variant variant);

static inline Text warnings_of(Builder *builder) {
    return (Text){builder->warnings, sizeof builder->warnings, .length = strlen(builder->warnings)};
}

// After a failure the record is of no use, and so it is once `pdn_check_room` fails. The error
// names the move, if a move is at fault.
bool builder_add(Builder *builder, const Token *token, Error *error); // any token but a move
bool builder_finish(Builder *builder, Error *error);

// A move is added in two steps, so that the caller can choose among those that it fits. Where it
// fits several, the first step succeeds and yet words the error, for a caller that cannot choose.
bool builder_match_move(Builder *builder, const Token *token, MoveMatches *matches, Error *error);
void builder_add_move(Builder *builder, Move move);

// Whether nothing has told the rules: no tag, no player's name, and no choice of another game.
static inline bool has_default_rules(const Builder *builder) {
    return !builder->rules.is_named && builder->rules.variant == DEFAULT_VARIANT;
}

// Always fails, with the words for a game whose moves keep leaving the board.
bool refuse_larger_board(Variant variant, Error *error);

// ---- From outcome.c ----

// Gives the record its result and the colours of its players, and warns of each contradiction.
void settle_outcome(Builder *builder);

// For the first move of a game with no set-up. Pool needs no such test: either side may begin it.
bool is_black_opening_in_checkerboard(const PdnGame *game, const WrittenMove *move);
