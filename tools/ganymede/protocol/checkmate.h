// USI's answer to "go mate".
#pragma once

#include "base/text.h"
#include "search/request.h"

// Whether the built-in table shows that there is no forced win of at most this many plies.
bool table_denies_win(const Position *position, int most_plies);

// Adds the moves of a forced win of at most this many plies, or "nomate" if there is proof that
// none exists, or else "timeout".
void text_add_checkmate(Text *text, const Answer *answer, int most_plies);
