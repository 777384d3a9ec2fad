// What is known of the root's moves apart from their scores: by the tablebases, the draw rules and
// the proofs of draws.
#pragma once

#include "endgame/distance.h"
#include "search/root_moves.h"

typedef struct {
    Move move;
    Outcome outcome;  // by the tablebases
    int plies_to_end; // of a win or a loss, if the root is in the built-in table; or 0

    // What `heed_draw_rules` has found, if anything.
    Distance distance;
    bool ends_in_time; // after just `plies_to_end`

    // What `prove_draws` has proved, the draw rules aside.
    bool cannot_win;
    bool cannot_lose;
} Finding;

typedef struct {
    int count;       // of the moves that are searched, in any order
    int aside_count; // of those that follow them, for the search for length alone
    Finding moves[MAX_MOVES];
} Findings;

// Nothing yet, of each of these moves.
void list_findings(Findings *findings, const RootMoves *root);

// The move must be among them.
int finding_index(const Findings *findings, Move move);

// The best outcome that a move of the search may still have.
Outcome most_from(const Findings *findings, const RootMove *move);

// What the tablebases say of a move.
Finding probe_move(Prober *prober, const Position *position, Move move);

// Asks the tablebases, and returns what they make of the root. Drops the moves that give up the
// result, unless `keeps_all`.
Ending probe_moves(Findings *findings, const Position *position, Prober *prober, bool keeps_all);
