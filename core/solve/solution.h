// What the solver has proved of a position. Results are theoretical: endless play is a draw.
// The timing of a win says what the draw rules do to it.
#pragma once

#include "endgame/endgame.h"

// The solution belongs to the winner, and in a draw to the side to move.
typedef enum {
    BRANCH_SOLUTION,  // that side's move
    BRANCH_DEFENCE,   // a move of the other side
    BRANCH_DUAL,      // keeps the result as the solution's move does; a win's other keys have lines
    BRANCH_UNSETTLED, // may be a dual
} BranchRole;

// Why a line goes no further.
typedef enum {
    END_NONE,
    END_NO_MOVE,
    END_TABLES,
    END_REPETITION,    // of a position earlier in this line
    END_TRANSPOSITION, // into another line
    END_CUT,           // the proof goes on, but is not shown
} BranchEnd;

// A move in the tree. The links are indices, with 0 for none. The first child is the main line.
typedef struct {
    Move move;
    BranchRole role;
    BranchEnd end;
    int omitted; // defences to this move that the tree had no room for
    int first_child;
    int next_sibling;
} Branch;

// Duals and unsettled moves are mostly just named.
static inline bool has_line(const Branch *branch) {
    return branch->first_child != 0 || branch->end != END_NONE;
}

// The moves of one role among the siblings that follow a branch.
static inline void list_siblings(const Branch *tree, int index, BranchRole role, MoveList *list) {
    list->count = 0;
    for (int at = tree[index].next_sibling; at != 0; at = tree[at].next_sibling) {
        if (tree[at].role == role) {
            list->moves[list->count++] = tree[at].move;
        }
    }
}

enum { MAX_TREE_MOVES = 5000 };

typedef enum {
    SOLVE_COMPLETE, // the result, every key and every dual in the tree are settled
    SOLVE_STOPPED,
    SOLVE_OUT_OF_MEMORY,
} SolveEnd;

typedef struct {
    Position position;
    Outcome result;    // for the side to move: unknown until the two bounds meet
    Timing timing;     // of a win or a loss
    Verdict draw_rule; // that makes it late
    Outcome at_least;
    Outcome at_most;
    MoveList keys;      // proved to keep a win or a draw, and not proved to make it late
    MoveList unsettled; // may be keys too
    SolveEnd end;
    bool was_refused_memory; // by the system, so a larger allowance would not help
    uint64_t nodes;
    Micros elapsed;
    const Branch *tree; // from the root, which has no move; empty while the result is unknown
    int tree_size;
} Solution;

// Of the game itself, in which a late win is a draw.
static inline Outcome result_in_play(const Solution *solution) {
    return solution->timing == TIMING_LATE ? OUTCOME_DRAW : solution->result;
}
