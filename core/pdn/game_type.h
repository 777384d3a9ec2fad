// Which rules a game's tags name: one of our games, or another, which is refused by name.
#pragma once

#include "base/error.h"
#include "notation/written_move.h"
#include "pdn/record.h"

// What the tags have said so far.
typedef struct {
    Variant variant; // until they name one, that of a game with no tags
    bool is_named;
} NamedRules;

// Takes the game from a tag such as GameType, Variant or Правила. Fails if that names rules that we
// do not play, or contradicts an earlier tag. Adds a clause to the warnings if it names rules that
// we do not know, or if another tag, such as Event, speaks of other rules. A title is a tag with no
// name.
bool read_rules_tag(NamedRules *rules, const char *name, const char *value, Text *warnings,
                    Error *error);

// Whether these words name the game.
bool names_variant(const char *words, Variant variant);

// Giveaway has the moves of another game, and often its name or its number too.
bool is_parent_game(Variant parent, Variant child);

// These two read the value of a GameType tag.
Numbering numbering_of(const char *game_type);
bool lets_black_begin(const char *game_type);

// The value that we write.
Excerpt game_type_of(Variant variant, SquareStyle style);

// Fails for a numeric first move that opens the game on another board or under other rules.
bool check_numeric_opening(const WrittenMove *move, Variant variant, Error *error);

// Always fails, with the words for a game whose moves keep leaving the board.
bool refuse_larger_board(Variant variant, Error *error);
