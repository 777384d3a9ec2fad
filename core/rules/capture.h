// Captures: whether one is pending, which there are, and the routes that they take.
#pragma once

#include "rules/position.h"

// A piece on the edge cannot be jumped, which leaves 18 squares.
enum { MAX_JUMPS = 18 };

static const Direction DIRECTIONS[4] = {NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST};

// One way of making a capture. Jump i passes victims[i] and ends on landings[i].
typedef struct {
    Move move;
    int jumps;
    Square victims[MAX_JUMPS];
    Square landings[MAX_JUMPS];
} Route;

// The pieces of `side` that could capture, if it were to move.
SquareSet capturing_kings(const Placement *pieces, Side side);

// Whether one of `own` could jump a neighbour, as a man does.
static inline bool has_short_jump(SquareSet own, SquareSet other) {
    const SquareSet empty = ~(own | other);
    // The northern ends of short jumps along each diagonal, whichever way they are made.
    const SquareSet falling = (own & empty >> 9) | (empty & own >> 9);
    const SquareSet rising = (own & empty >> 7) | (empty & own >> 7);
    return ((south_east(falling) | south_west(rising)) & other & ~(FILE_A | FILE_H)) != 0;
}

// Whether `side` would have to capture, if it were to move.
static inline bool can_capture(const Placement *pieces, Side side) {
    const SquareSet own = pieces->by_side[side];
    return has_short_jump(own, pieces->by_side[opponent_of(side)]) ||
           ((own & pieces->kings) != 0 && capturing_kings(pieces, side) != 0);
}

static inline bool must_capture(const Position *position) {
    return can_capture(&position->pieces, position->turn);
}

// The opponent could capture, if it were to move.
static inline bool is_threatened(const Position *position) {
    return can_capture(&position->pieces, opponent_of(position->turn));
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

// The first route of a legal move. A quiet move's route has no jumps.
Route route_of(const Position *position, Move move);
