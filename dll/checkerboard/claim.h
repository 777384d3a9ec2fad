// The result that `getmove` claims. CheckerBoard takes our word for it, and ends a match game.
#pragma once

#include "checkerboard/interface.h"
#include "verdict/line.h"

typedef struct {
    CbClaim result;
    const char *reason; // of a draw; otherwise NULL
} Claim;

// The answer is our search's in this game, and the claim is for after its move.
Claim claim_for(const Game *game, const Answer *answer);
