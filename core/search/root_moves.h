// The moves to choose from, and what the search has found of each.
#pragma once

#include "search/task.h"

// A principal variation. Its score has the style's bonus in it, and claims nothing.
typedef struct {
    Score score;
    int length;
    Move moves[MAX_LINE_PLIES];
} Variation;

typedef struct {
    Move move;
    Score score;            // of its latest search, which may be only a bound
    bool is_lost;           // that search proved that it loses, at least as soon as the score says
    bool is_lost_in_theory; // the same, but perhaps only past a draw rule's limit
    Score style_bonus;      // in its line's score
    uint64_t nodes;
} RootMove;

// Play under a clock spends no time on a move that is already chosen.
typedef enum {
    CHOICE_OPEN,
    CHOICE_SETTLED, // by the tablebases
    CHOICE_FORCED,
} Choice;

typedef struct {
    int count;
    RootMove moves[MAX_MOVES]; // best first
    Choice choice;
    int line_count; // how many of them have a line so far
    Variation lines[MAX_LINES];

    // A search that starts inside a tablebase has to find the way, not the result.
    Ending ending; // OUTCOME_UNKNOWN outside
    Side side;
    int pieces;
} RootMoves;

static inline Outcome root_outcome_for(const RootMoves *root, Side side) {
    return side == root->side ? root->ending.outcome : outcome_for_opponent(root->ending.outcome);
}

// The book's move, or else the legal moves that the request allows, or else all of them.
void list_root_moves(RootMoves *root, const Task *task);

// Its index, or -1.
int find_root_move(const RootMoves *root, Move move);

// Puts the move at `index` and its line in their place among those from `first` on.
void promote_root_move(RootMoves *root, int index, int first, const Variation *line);
