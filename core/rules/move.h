// A move is its two ends and what it captures: routes that agree on those are one move.
#pragma once

#include "rules/square.h"

typedef struct {
    SquareSet captured;
    Square from;
    Square to;
    bool crowns; // a man becomes a king, perhaps in mid-capture
} Move;

// Far above what a game can reach; set-ups with a crowd of kings come to about half of it.
enum { MAX_MOVES = 512 };

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

static inline bool is_capture(Move move) { return move.captured != 0; }

static inline bool move_equal(Move a, Move b) {
    return a.from == b.from && a.to == b.to && a.captured == b.captured;
}

// Where the move stands in the list, or -1.
static inline int move_list_find(const MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++) {
        if (move_equal(list->moves[i], move)) {
            return i;
        }
    }
    return -1;
}
