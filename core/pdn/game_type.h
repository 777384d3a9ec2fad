// Tells the games that are not Russian draughts, and names them.
#pragma once

#include "base/error.h"
#include "notation/written_move.h"
#include "pdn/record.h"

// Fails for a tag such as GameType, Variant or Правила that names other rules. Adds a clause to the
// warnings if it names rules that we do not know, or if another tag, such as Event, speaks of other
// rules. A title is a tag with no name.
bool check_rules_tag(const char *name, const char *value, Text *warnings, Error *error);

Numbering numbering_of(const char *game_type);

// Adds to the reason for refusing a move, if the game does not name its rules and other rules might
// allow the move.
void suggest_other_rules(const PdnGame *game, const Position *position, Error *error);

// Fails for a numeric first move that opens the game on another board or under other rules.
bool check_numeric_opening(const WrittenMove *move, Error *error);

// Always fails, with the words for a game whose moves keep leaving the board.
bool refuse_larger_board(Error *error);
