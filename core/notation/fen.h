// Draughts FEN, such as "W:Wa1,Kc3:Bb6,d6" or "B:W21-32:B1-12".
#pragma once

#include "base/error.h"
#include "notation/square_text.h"
#include "rules/position.h"

typedef struct {
    char text[8 + 4 * SQUARE_COUNT];
} FenText;

FenText fen_of(const Position *position);
FenText fen_as(const Position *position, SquareStyle style);

// Reads names or numbers, either colour first, in any case and spacing. Changes nothing on failure.
bool parse_fen(const char *string, Position *position, Error *error);

// Reads a FEN or a Kallisto string, whichever it is.
bool parse_position(const char *string, Position *position, Error *error);
