// Tells the plain text that people put between and after games from moves, even misspelled ones.
#pragma once

#include "pdn/token.h"

// Both take the first token of the line.
bool is_title(const Token *first);

// Stricter, because it ends a game that has had no result.
bool is_footer(const Token *first);

// Whether this semicolon, which does not start its line, is punctuation between moves and not the
// start of a comment.
bool separates_moves(const char *semicolon, bool touches_last_token);

// Each replaces a word or an opening bracket that follows some move, if it starts the thing named.
bool scan_win_sign(Token *token, bool starts_line);
bool scan_closing_words(Token *token);
