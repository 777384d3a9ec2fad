// What a person sees by looking a few moves ahead and counting the pieces. The engine's own depth
// says little of that, since its network knows at a glance what a person must work out.
#pragma once

#include "rules/capture.h"

// Foresight is counted in the plies that capture nothing. With 1 a person sees a simple shot, with
// 2 avoids one or sees a combination of two sacrifices, and so on.
enum { MAX_FORESIGHT = 5 };

typedef struct {
    int foresight; // the least that shows the move to be the best, or else MAX_FORESIGHT + 1
    bool is_sacrifice;
} Obscurity;

// The material, in half men, that the mover expects after this move.
int foreseen_material(const Position *position, Move move, int foresight);

Obscurity obscurity_of(const Position *position, Move move);

// A move that is the only good one deserves praise if this holds.
bool is_hard_to_find(const Position *position, Move move);

// Whether the mover would lose nothing by passing, and yet visibly loses a piece by every move.
bool is_zugzwang(const Position *position);
