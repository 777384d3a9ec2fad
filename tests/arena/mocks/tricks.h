// What the mock players do. The level that the arena gives them chooses the trick.
#pragma once

#include "notation/move_text.h"
#include "rules/position.h"

typedef enum {
    TRICK_NONE, // plays the first legal move
    TRICK_ILLEGAL,
    TRICK_CRASH,
    TRICK_HANG,
    TRICK_SLOW,
    TRICK_NOISE,  // writes to both standard streams
    TRICK_BABBLE, // never stops writing
} Trick;

enum { SLOW_MILLIS = 60 };

// Plays the move on the position, unless it is illegal.
MoveText play_trick(Trick trick, Position *position);
