// Tells the lines of plain text that people put between games from moves, even misspelled ones.
#pragma once

#include "pdn/token.h"

// Both take the first token of the line.
bool is_title(const Token *first);

// Stricter, because it ends a game that has had no result.
bool is_footer(const Token *first);
