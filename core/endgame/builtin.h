// The embedded table: result and distance for every position of up to four pieces.
#pragma once

#include "endgame/ending.h"
#include "rules/position.h"

enum { BUILTIN_PIECES = 4 };

// Unknown for more pieces, and for a man that was set up on its crowning rank.
Ending builtin_probe(const Position *position);

// A quickest win or a longest defence. False unless the table calls the position won or lost.
bool builtin_best_move(const Position *position, Move *move);
