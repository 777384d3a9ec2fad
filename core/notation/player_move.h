// Moves as players type and print them. A capture lists the squares landed on.
#pragma once

#include "base/error.h"
#include "notation/move_text.h"
#include "notation/square_text.h"
#include "notation/written_move.h"

// "c3-d4", "d4:b6" or "11-15", as the game's players write it, and with the whole route where the
// ends alone would fit another move, or a capture that takes too few.
MoveText player_move(const Position *position, Move move);

// By number it is "22-18" or "18x9": programs that read numbers do not know the colon.
MoveText player_move_as(const Position *position, Move move, SquareStyle style);

// Reads UTF-8 in any usual form: long, short or numeric, in either case, with Cyrillic look-alike
// letters and any dash. The error says why a move is illegal, or lists the moves that it fits.
bool parse_player_move(const char *string, const Position *position, Move *move, Error *error);

// For a message, to follow "a move like".
const char *move_examples(Variant variant);

// The legal moves that a written move could mean.
typedef struct {
    MoveList list;
    bool has_literal; // it spells out every square of the first one's route
    bool stops_short; // it is the beginning of a longer capture
    // Where the most pieces must be taken, it may also be meant as a capture that takes fewer.
    bool fits_shorter;
    bool spells_shorter; // every square of that one's route
} MoveMatches;

// Fails if there are none. No error quotes the move.
bool match_written_move(const WrittenMove *written, const Position *position, MoveMatches *matches,
                        Error *error);
bool refuse_ambiguous_move(const Position *position, const MoveMatches *matches, Error *error);

// Reads a Kallisto string or, failing that, a player's form.
bool parse_any_move(const char *string, const Position *position, Move *move, Error *error);

// The same for a move that a person is making now, and may not know to be illegal: what could be a
// capture that takes too few is refused, even if it has the ends of the one that takes the most.
bool parse_entered_move(const char *string, const Position *position, Move *move, Error *error);
