// The strings of the Kallisto module format. A capture lists the squares captured, not landed on.
#pragma once

#include "base/error.h"
#include "notation/move_text.h"
#include "rules/position.h"

typedef struct {
    char text[SQUARE_COUNT + 2];
} KallistoPosition;

KallistoPosition kallisto_position(const Position *position);
MoveText kallisto_move(const Position *position, Move move);

// The parsers allow spaces around the string, and change nothing when they fail.
bool parse_kallisto_position(Variant variant, const char *string, Position *position, Error *error);

// Accepts the spelling of every route of a legal move.
bool parse_kallisto_move(const char *string, const Position *position, Move *move, Error *error);
