// Positions and moves in CheckerBoard's terms.
#pragma once

#include "base/error.h"
#include "checkerboard/interface.h"
#include "rules/position.h"

static inline int cb_number(Square square) { return square + 1; }
int32_t cb_piece(Piece piece);

CbBoard cb_board(const Position *position);
CbMove cb_move(const Position *position, Move move);

// Changes nothing on failure.
bool read_cb_position(Variant variant, const CbBoard *board, int colour, Position *position,
                      Error *error);
