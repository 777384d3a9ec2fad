// Who won a game, from all that its record says of that and from its final position.
#pragma once

#include "base/text.h"
#include "pdn/record.h"

// Each is unknown until the record has it.
typedef struct {
    StatedResult tag;
    StatedResult ending; // the score that ends the moves
    Excerpt ending_text;
    StatedResult implied; // by the words or the sign after the last move
} ResultClaims;

// What counts: the tag, or else the ending, or else what is implied.
StatedResult strongest_claim(const ResultClaims *claims);

// A score such as 1-0 gives the points of the `first` player first. Adds a clause to the warnings
// for each contradiction.
GameResult settle_result(const ResultClaims *claims, Side first, const Position *end,
                         Text *warnings);

// Renames playstrategy's tags, such as P1 and P2Elo, for the colours, unless a game has those too.
void name_players_by_colour(PdnGame *game, Side first);
