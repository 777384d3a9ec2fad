// What is known of the root's moves apart from their scores: by the tablebases, the draw rules and
// the proofs of draws.
#pragma once

#include "endgame/distance.h"
#include "search/worker.h"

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

    int pressure; // of a draw in the tables: the thousandths of the replies that lose
} Finding;

typedef struct {
    int count;       // of the moves that are searched, in any order
    int aside_count; // of those that follow them, for the search for length alone
    Finding moves[MAX_MOVES];
} Findings;

// Nothing yet, of each of these moves.
void list_findings(Findings *findings, const RootMoves *root);

// The move must be among them.
Finding *finding_of(Findings *findings, Move move);

// The best outcome that a move of the search may still have.
Outcome most_from(Findings *findings, const RootMove *move);

// What the tablebases say of a move.
Finding probe_move(Prober *prober, const Position *position, Move move);

// Asks the tablebases, and returns what they make of the root. Drops the moves that give up the
// result, unless `keeps_all`.
Ending probe_moves(Findings *findings, const Position *position, Prober *prober, bool keeps_all);

// ---- The draw rules. Distances are too slow for the tree, and are read only at a root ----

static inline bool is_measured(const Finding *move) { return move->distance.plies > 0; }

// 0 unless it comes in time and is counted.
static inline int conversion_plies(const Finding *move) {
    const Distance distance = move->distance;
    return !distance.is_unsure && distance.timely_plies < UNCOUNTED ? distance.timely_plies : 0;
}

// Of a win or a loss. The winner wants the least: in time, unsure, late by a count, and last a
// repetition, which every host calls a draw. Within each, the quickest end if that is known, or
// else the quickest conversion.
int slowness_of(const Finding *move);

// Finds which wins and losses come in time. Then keeps as many moves as there are lines to show,
// and those that are just as good. The other timely wins are set aside for the search for length,
// and in an analysis the losses too, since the quickest conversion need not be the quickest end.
// Searches beyond the distances go on only until the deadline.
void heed_draw_rules(Findings *findings, const Task *task, Prober *prober, Micros deadline);

// The same findings for one move, however long they take.
void measure_move(Finding *move, const Game *game, Prober *prober);

// Only the distances, by the counters and then the repetitions, of moves whose outcomes are set. It
// sorts them, and makes sure of the `wanted` best wins. False, with none measured, if one is
// unknown.
bool measure_moves(Finding *moves, int count, int wanted, const Game *game, Prober *prober,
                   Allowance allowance);

// ---- Draws outside the tablebases. The search's own 0 is no proof, since it prunes. ----

// For the main worker, between iterations. Tries the lines that end in a drawn table position, and
// marks the moves that are proved not to win or not to lose. False if there was none to try.
bool prove_draws(Findings *findings, Worker *worker);
