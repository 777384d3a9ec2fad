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

// Reads names or else numbers, either colour first or alone, in any case and spacing, bare or as
// the tag [FEN "..."]. Changes nothing on failure.
bool parse_fen(Variant variant, const char *string, Position *position, Error *error);

// Reads a FEN or a Kallisto string, whichever it is.
bool parse_position(Variant variant, const char *string, Position *position, Error *error);

// A position as a person gave it, with what had to be made of it.
typedef struct {
    Position position;
    bool has_numbers;  // for its squares
    bool lacks_turn;   // the FEN has "?" for it, and the position has White
    bool lacks_list;   // not even an empty one, so the FEN may have been cut short
    SquareSet crowned; // men that stood on their last rank, and are kings in the position
} Setup;

// As `parse_position`, for callers that can pass on a warning.
bool parse_setup(Variant variant, const char *string, Numbering numbering, Setup *setup,
                 Error *error);

// Adds a clause for each thing that was not as given.
void warn_of_setup(Text *warnings, const Setup *setup);
