// A position is a 64-byte value: a padded mailbox, with piece sets kept in step with it.
#pragma once

#include "rules/move.h"
#include "rules/variant.h"

typedef enum { WHITE, BLACK } Side;

static inline Side opponent_of(Side side) { return (Side)(side ^ 1U); }
static inline const char *side_name(Side side) { return side == WHITE ? "White" : "Black"; }
static inline Square square_seen_by(Side side, Square square) {
    return (Square)(square ^ side * (SQUARE_COUNT - 1));
}
static inline SquareSet crowning_rank(Side side) { return side == WHITE ? RANK_8 : RANK_1; }

// What a cell of the mailbox holds.
typedef uint8_t Piece;
enum {
    NO_PIECE = 0,
    WHITE_MAN = 1,
    BLACK_MAN = 2,
    CROWN = 4,
    WHITE_KING = WHITE_MAN | CROWN,
    BLACK_KING = BLACK_MAN | CROWN,
    BORDER = 8,
};

static inline Piece man_of(Side side) { return (Piece)(side + 1); }
static inline bool is_king(Piece piece) { return (piece & CROWN) != 0; }
static inline bool belongs_to(Piece piece, Side side) { return (piece & man_of(side)) != 0; }

// The mailbox has a border cell after every two ranks and five at each end. A step is then the
// same offset from every square, and a step off the board always meets a border.
typedef int Cell;
typedef enum { NORTH_WEST = -5, NORTH_EAST = -4, SOUTH_WEST = 4, SOUTH_EAST = 5 } Direction;
enum { FIRST_CELL = 5, CELL_COUNT = 45 };

static inline Cell cell_of(Square square) { return FIRST_CELL + square + square / 8; }
static inline Square square_of(Cell cell) {
    const unsigned offset = (unsigned)(cell - FIRST_CELL);
    return (Square)(offset - (offset * 57 >> 9)); // offset / 9, exact in this range
}

// The squares of every piece. With the side to move, this identifies a position.
typedef struct {
    SquareSet by_side[2];
    SquareSet kings;
} Placement;

typedef struct {
    _Alignas(4) Piece cells[CELL_COUNT];
    uint8_t counts[2]; // pieces of each side
    uint8_t variant;   // the Variant that it is played by
    Placement pieces;
    Side turn;
} Position;

static inline const Rules *rules_of(const Position *position) { return &RULES[position->variant]; }

static inline Side first_side(Variant variant) {
    return RULES[variant].black_begins ? BLACK : WHITE;
}

// Who has won, when the side to move has no move.
static inline Side winner_at_end(const Position *position) {
    return rules_of(position)->no_move_wins ? position->turn : opponent_of(position->turn);
}

Position position_start(Variant variant);

// The sides' sets must not overlap. A man set up on its crowning rank stays a man.
Position position_of(Variant variant, Placement pieces, Side turn);

// The same game for the other colour: the board turned round and the colours swapped.
Position position_turned(const Position *position);
static inline Placement placement_turned(const Placement *pieces) {
    return (Placement){{set_turned(pieces->by_side[BLACK]), set_turned(pieces->by_side[WHITE])},
                       set_turned(pieces->kings)};
}

static inline Piece piece_on(const Position *position, Square square) {
    return position->cells[cell_of(square)];
}
static inline SquareSet pieces_of(const Position *position, Side side) {
    return position->pieces.by_side[side];
}
static inline SquareSet men_of(const Position *position, Side side) {
    return pieces_of(position, side) & ~position->pieces.kings;
}
static inline SquareSet kings_of(const Position *position, Side side) {
    return pieces_of(position, side) & position->pieces.kings;
}
static inline SquareSet empty_squares(const Position *position) {
    return ~(pieces_of(position, WHITE) | pieces_of(position, BLACK));
}
static inline int piece_count(const Position *position) {
    return position->counts[WHITE] + position->counts[BLACK];
}

static inline bool placement_equal(const Placement *a, const Placement *b) {
    return a->by_side[WHITE] == b->by_side[WHITE] && a->by_side[BLACK] == b->by_side[BLACK] &&
           a->kings == b->kings;
}
static inline bool position_equal(const Position *a, const Position *b) {
    return a->turn == b->turn && a->variant == b->variant &&
           placement_equal(&a->pieces, &b->pieces);
}

// Plays a legal move in place.
static inline void position_play(Position *position, Move move) {
    const Side mover = position->turn;
    const Side other = opponent_of(mover);
    const Piece piece = (Piece)(piece_on(position, move.from) | (move.crowns ? CROWN : 0));
    Placement *pieces = &position->pieces;

    position->cells[cell_of(move.from)] = NO_PIECE;
    position->cells[cell_of(move.to)] = piece;
    for (SquareSet victims = move.captured; victims != 0;) {
        position->cells[cell_of(set_take(&victims))] = NO_PIECE;
        position->counts[other]--;
    }
    pieces->by_side[mover] ^= set_of(move.from) ^ set_of(move.to);
    pieces->by_side[other] ^= move.captured;
    pieces->kings &= ~(set_of(move.from) | move.captured);
    pieces->kings |= (SquareSet)is_king(piece) << move.to;
    position->turn = other;
}

static inline Position position_after(const Position *position, Move move) {
    Position next = *position;
    position_play(&next, move);
    return next;
}

typedef uint64_t HashKey;

// Hashing three words afresh costs less than keeping a key up to date through every capture.
static inline HashKey position_key(const Position *position) {
    const Placement *pieces = &position->pieces;
    uint64_t key = (uint64_t)pieces->by_side[WHITE] << 32 | pieces->by_side[BLACK];
    key = (key ^ key >> 29) * 0xBF58476D1CE4E5B9U;
    key ^= (uint64_t)pieces->kings << 1 | position->turn;
    key = (key ^ key >> 32) * 0x94D049BB133111EBU;
    return key ^ key >> 32;
}
