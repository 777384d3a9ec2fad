// Tells the games that are not Russian draughts, and names them.
#pragma once

#include "base/error.h"
#include "notation/written_move.h"
#include "pdn/record.h"

// Fails for a GameType or Variant tag that names other rules. Any other tag passes.
bool check_rules_tag(const char *name, const char *value, Error *error);

// Adds to the reason for refusing a move, if the game does not name its rules and other rules might
// allow the move.
void suggest_other_rules(const PdnGame *game, const Position *position, Error *error);

// Fails for a numeric first move that opens the game on another board or under other rules.
bool check_numeric_opening(const WrittenMove *move, Error *error);

// Always fails, with the words for a game whose moves keep leaving the board.
bool refuse_larger_board(Error *error);
