// The moves to choose from, and what the endgame databases say of them.
#pragma once

#include "endgame/probe.h"
#include "search/request.h"

typedef struct {
    Move move;
    Outcome outcome;  // by the databases
    Score score;      // of its latest search, which may be only a bound
    bool is_lost;     // that search proved that it loses, at least as soon as the score says
    Score preference; // the style's part of its line's score
    uint64_t nodes;
} RootMove;

typedef struct {
    int count;
    RootMove moves[MAX_MOVES]; // best first
    int line_count;            // how many of them have a line so far
    Line lines[MAX_LINES];
} RootMoves;

// Set when the search starts inside a database, where it has to find the way, not the result.
typedef struct {
    Ending ending; // OUTCOME_UNKNOWN outside
    Side side;
    int pieces;
} RootEnding;

static inline Outcome root_outcome_for(const RootEnding *root, Side side) {
    return side == root->side ? root->ending.outcome : outcome_for_opponent(root->ending.outcome);
}

// The legal moves among `only_moves`; all of them if that is NULL or has none.
void list_root_moves(RootMoves *root, const Position *position, const MoveList *only_moves);

// Asks the databases. Drops the moves that give up the result, unless `keeps_all`.
RootEnding consult_endings(RootMoves *root, const Position *position, Prober *prober,
                           bool keeps_all);

// In a win of the embedded table, keeps the one move that also beats the draw rules.
void keep_timely_win(RootMoves *root, const Game *game, Micros deadline);

// Puts the move at `index` and its line in their place among those from `first` on.
void promote_root_move(RootMoves *root, int index, int first, const Line *line);
