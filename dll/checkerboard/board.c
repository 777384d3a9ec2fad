#include "checkerboard/board.h"

#include "rules/capture.h"

static CbPoint point_of(Square square) {
    return (CbPoint){.x = 7 - file_of(square), .y = 7 - rank_of(square)};
}

int32_t cb_piece(Piece piece) {
    if (piece == NO_PIECE) {
        return 0;
    }
    return (belongs_to(piece, WHITE) ? CB_WHITE : CB_BLACK) | (is_king(piece) ? CB_KING : CB_MAN);
}

CbBoard cb_board(const Position *position) {
    CbBoard board = {0};
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const CbPoint point = point_of((Square)square);
        board.at[point.x][point.y] = cb_piece(piece_on(position, (Square)square));
    }
    return board;
}

CbMove cb_move(const Position *position, Move move) {
    const Route route = route_of(position, move);
    const Piece piece = piece_on(position, move.from);
    CbMove written = {
        .jumps = route.jumps,
        .new_piece = cb_piece(move.crowns ? piece | CROWN : piece),
        .old_piece = cb_piece(piece),
        .from = point_of(move.from),
        .to = point_of(move.to),
        .path = {point_of(move.from), point_of(move.to)},
    };
    for (int i = 0; i < written.jumps; i++) {
        written.path[i + 1] = point_of(route.landings[i]);
        written.victims[i] = point_of(route.victims[i]);
        written.victim_pieces[i] = cb_piece(piece_on(position, route.victims[i]));
    }
    return written;
}

static bool place(Placement *pieces, int32_t piece, Square square) {
    const int32_t colour = piece & (CB_WHITE | CB_BLACK);
    const int32_t rank = piece ^ colour;
    if (square == NO_SQUARE || (colour != CB_WHITE && colour != CB_BLACK) ||
        (rank != CB_MAN && rank != CB_KING)) {
        return false;
    }
    pieces->by_side[colour == CB_WHITE ? WHITE : BLACK] |= set_of(square);
    pieces->kings |= rank == CB_KING ? set_of(square) : 0;
    return true;
}

bool read_cb_position(Variant variant, const CbBoard *board, int colour, Position *position,
                      Error *error) {
    if (board == NULL) {
        return FAIL(error, "there is no board");
    }
    if (colour != CB_WHITE && colour != CB_BLACK) {
        return FAIL(error, "the colour to move must be 1 or 2, not %d", colour);
    }
    Placement pieces = {0};
    for (int x = 0; x < 8; x++) {
        for (int y = 0; y < 8; y++) {
            const int32_t piece = board->at[x][y];
            if (piece != 0 && !place(&pieces, piece, square_at(7 - x, 7 - y))) {
                return FAIL(error, "board[%d][%d] cannot hold %d", x, y, piece);
            }
        }
    }
    *position = position_of(variant, pieces, colour == CB_WHITE ? WHITE : BLACK);
    return true;
}
