// The moves to choose from, and what is known of each.
#pragma once

#include "endgame/distance.h"
#include "search/task.h"

typedef struct {
    Move move;
    Outcome outcome;   // by the tablebases
    int plies_to_end;  // of a win or a loss, if the root is in the built-in table; or 0
    Score score;       // of its latest search, which may be only a bound
    bool is_lost;      // that search proved that it loses, at least as soon as the score says
    Score style_bonus; // in its line's score
    uint64_t nodes;

    // What is proved of it, the draw rules aside.
    bool is_lost_in_theory; // as `is_lost`, but perhaps only past a limit
    bool cannot_win;
    bool cannot_lose;

    // What `heed_draw_rules` has found, if anything.
    Distance distance;
    bool ends_in_time; // after just `plies_to_end`
} RootMove;

// The best outcome that the move may still have.
static inline Outcome most_from(const RootMove *move) {
    return move->outcome != OUTCOME_UNKNOWN ? move->outcome
           : move->is_lost_in_theory        ? OUTCOME_LOSS
           : move->cannot_win               ? OUTCOME_DRAW
                                            : OUTCOME_WIN;
}

typedef struct {
    int count;
    RootMove moves[MAX_MOVES]; // best first
    int aside_count;           // of the moves that follow them, for the search for length alone
    bool has_choice;           // there was more than one, before the tablebases dropped any
    int line_count;            // how many of them have a line so far
    Line lines[MAX_LINES];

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

// What the tablebases say of a move.
RootMove probe_move(Prober *prober, const Position *position, Move move);

// Asks the tablebases. Drops the moves that give up the result, unless `keeps_all`.
void probe_root_moves(RootMoves *root, const Position *position, Prober *prober, bool keeps_all);

// Puts the move at `index` and its line in their place among those from `first` on.
void promote_root_move(RootMoves *root, int index, int first, const Line *line);
