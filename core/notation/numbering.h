// Where square 1 is. The numbers run along the ranks from that corner.
#pragma once

#include "rules/square.h"

// In the order of their codes in PDN's GameType tag.
typedef enum { NUMBERED_FROM_A1, NUMBERED_FROM_G1, NUMBERED_FROM_B8, NUMBERED_FROM_H8 } Numbering;

#define USUAL_NUMBERING NUMBERED_FROM_B8

// The square that has the number which `usual` has in the usual numbering.
static inline Square renumbered(Square usual, Numbering numbering) {
    enum { FILE_BITS = 3, RANK_BITS = 28 };
    const bool starts_right = numbering == NUMBERED_FROM_G1 || numbering == NUMBERED_FROM_H8;
    const bool starts_below = numbering == NUMBERED_FROM_A1 || numbering == NUMBERED_FROM_G1;
    return (Square)(usual ^ (starts_right ? FILE_BITS : 0) ^ (starts_below ? RANK_BITS : 0));
}
