// PDN in memory. The strings returned last until the next call of the same function.
#pragma once

#include "notation/square_text.h"
#include "pdn/record.h"

// A line for each game: "PLIES RESULT WHITE: FINAL-FEN", or its error.
const char *pdn_digest(const char *bytes, size_t size);

// Fails the test unless the first game is good.
PdnGame pdn_from_text(const char *text);

const char *pdn_text_of(const PdnGame *game);
const char *pdn_text_as(const PdnGame *game, SquareStyle style);
