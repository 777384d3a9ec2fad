// The moves of a won or lost position of the embedded table, those that end the game soonest first.
#pragma once

#include "rules/position.h"

typedef struct {
    Move move;
    int16_t plies; // to the end, after the move
    int16_t order; // among moves of equal distance
} RankedMove;

// Small, unlike a MoveList, so that a deep search can keep one for each ply on the stack.
typedef struct {
    int count;
    RankedMove moves[40]; // three kings have at most 39 moves
} RankedMoves;

// From a won position it leaves out the moves that do not win.
void rank_moves(const Position *position, const MoveList *list, bool is_won, RankedMoves *ranked);
