#include "rules/position.h"

#include <string.h>

Position position_start(Variant variant) {
    const Placement men = {.by_side = {[WHITE] = 0xFFF00000U, [BLACK] = 0x00000FFFU}};
    return position_of(variant, men, first_side(variant));
}

Position position_of(Variant variant, Placement pieces, Side turn) {
    enum { X = BORDER };
    static const Piece EMPTY_BOARD[CELL_COUNT] = {
        X, X, X, X, X,             //
        0, 0, 0, 0, 0, 0, 0, 0, X, //
        0, 0, 0, 0, 0, 0, 0, 0, X, //
        0, 0, 0, 0, 0, 0, 0, 0, X, //
        0, 0, 0, 0, 0, 0, 0, 0, X, X, X, X, X,
    };
    Position position = {.variant = (uint8_t)variant, .pieces = pieces, .turn = turn};
    memcpy(position.cells, EMPTY_BOARD, sizeof position.cells);
    for (Side side = WHITE; side <= BLACK; side++) {
        for (SquareSet rest = pieces.by_side[side]; rest != 0;) {
            const Square square = set_take(&rest);
            position.cells[cell_of(square)] =
                (Piece)(man_of(side) | (set_has(pieces.kings, square) ? CROWN : 0));
            position.counts[side]++;
        }
    }
    return position;
}

Position position_turned(const Position *position) {
    return position_of(position->variant, placement_turned(&position->pieces),
                       opponent_of(position->turn));
}
