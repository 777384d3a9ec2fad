// Captures: whether one is pending, which there are, and the routes that they take.
#pragma once

#include "rules/position.h"

// A piece on the edge cannot be jumped, which leaves 18 squares.
enum { MAX_JUMPS = 18 };

static const Direction DIRECTIONS[4] = {NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST};

// A bit for each of the DIRECTIONS in which a man of this side may jump.
static inline unsigned man_jumps(const Rules *rules, Side side) {
    return !rules->men_capture_forwards ? 0xFU : side == WHITE ? 0x3U : 0xCU;
}

// One way of making a capture. Jump i passes victims[i] and ends on landings[i].
typedef struct {
    Move move;
    int jumps;
    Square victims[MAX_JUMPS];
    Square landings[MAX_JUMPS];
} Route;

// The kings of `side` that could capture, if it were to move.
SquareSet capturing_kings(Variant variant, const Placement *pieces, Side side);

// Whether a neighbour could be jumped by one of these pieces, each in its direction.
static inline bool can_jump(SquareSet northward, SquareSet southward, SquareSet prey,
                            SquareSet empty) {
    // The northern ends of short jumps along each diagonal, whichever way they are made.
    const SquareSet falling = (southward & empty >> 9) | (empty & northward >> 9);
    const SquareSet rising = (southward & empty >> 7) | (empty & northward >> 7);
    return ((south_east(falling) | south_west(rising)) & prey & ~(FILE_A | FILE_H)) != 0;
}

static inline bool can_jump_any_way(SquareSet own, SquareSet other) {
    return can_jump(own, own, other, ~(own | other));
}

bool has_forward_jump(const Placement *pieces, Side side); // or a king's, backwards

// Whether a piece of `side` could jump a neighbour. Most positions need not ask the rules.
static inline bool has_short_jump(Variant variant, const Placement *pieces, Side side) {
    return can_jump_any_way(pieces->by_side[side], pieces->by_side[opponent_of(side)]) &&
           (!RULES[variant].men_capture_forwards || has_forward_jump(pieces, side));
}

// Whether `side` would have to capture, if it were to move.
static inline bool can_capture(Variant variant, const Placement *pieces, Side side) {
    return has_short_jump(variant, pieces, side) ||
           ((pieces->by_side[side] & pieces->kings) != 0 && !RULES[variant].short_kings &&
            capturing_kings(variant, pieces, side) != 0);
}

static inline bool must_capture(const Position *position) {
    return can_capture(position->variant, &position->pieces, position->turn);
}

// The opponent could capture, if it were to move.
static inline bool is_threatened(const Position *position) {
    return can_capture(position->variant, &position->pieces, opponent_of(position->turn));
}

// Neither side has a capture.
static inline bool is_calm(const Position *position) {
    return !must_capture(position) && !is_threatened(position);
}

// Fills the list with the distinct legal captures, of which there may be none.
void generate_captures(const Position *position, MoveList *list);

// Calls `visit` for every route of every legal capture, so several times for some moves.
typedef void (*RouteVisitor)(const Route *route, void *context);
void visit_routes(const Position *position, RouteVisitor visit, void *context);

// The same for the captures that only their low priority forbids.
void visit_outranked_routes(const Position *position, RouteVisitor visit, void *context);

// The first route of a legal move. A quiet move's route has no jumps.
Route route_of(const Position *position, Move move);
