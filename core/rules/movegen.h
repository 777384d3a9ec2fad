// The legal moves of a position.
#pragma once

#include "rules/capture.h"

void generate_moves(const Position *position, MoveList *list);

// The moves that capture nothing, which are legal only when no capture is pending.
// A king's moves along one diagonal follow each other, nearest first.
void generate_quiet_moves(const Position *position, MoveList *list);

static inline bool has_quiet_move(const Position *position) {
    const SquareSet own = pieces_of(position, position->turn);
    const SquareSet kings = own & position->pieces.kings;
    const SquareSet going_north = position->turn == WHITE ? own : kings;
    const SquareSet going_south = position->turn == WHITE ? kings : own;
    return ((north_west(going_north) | north_east(going_north) | south_west(going_south) |
             south_east(going_south)) &
            empty_squares(position)) != 0;
}

static inline bool has_legal_move(const Position *position) {
    return has_quiet_move(position) || must_capture(position);
}

// The number of move sequences of this length.
uint64_t perft(const Position *position, int depth);
