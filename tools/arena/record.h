// A game of the arena in words, and as PDN. Players are given by side.
#pragma once

#include "arena/players/spec.h"
#include "pdn/record.h"

// Such as "+0.31", or "+X5" for a win in five moves and "+D5" for one from a database.
void text_add_reported_score(Text *text, int32_t score);

// With each move's search as a comment, and the tag Termination. The caller frees it.
PdnGame record_of_game(const MatchGame *played, const PlayerSpec *const players[2]);
