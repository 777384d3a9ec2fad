// Moves and lines of play as text, in any notation.
#pragma once

#include "base/text.h"
#include "rules/position.h"

// A route of 18 jumps fits.
typedef struct {
    char text[64];
} MoveText;

// Such as `kallisto_move` or `player_move`.
typedef MoveText Notation(const Position *position, Move move);

// Adds a line of play, with spaces between the moves, and stops at the last whole move that fits.
void text_add_line(Text *text, Notation *spell, const Position *start, const Move *moves,
                   int count);
