// The search's lines as the user should see them.
#pragma once

#include "search/root_moves.h"

// A move that may be shown. An iteration that is cut short leaves the moves searched to different
// depths, so only what is proved of one can change the search's order.
typedef struct {
    const RootMoves *root;
    int index;
    Score score; // as it is shown
    Score rank;  // by the proofs; 0 for an estimate
    Exact exact;
    Verdict draw_rule; // if it has taken the verdict out of the score
    Timing timing;     // by the distances or the built-in table
    int conversion_plies;
} Candidate;

// As many as the request asks for and the search has, and at least one, best first. `lengths` is
// the root of the search for length, or NULL.
int choose_candidates(const RootMoves *root, const RootMoves *lengths, const Task *task,
                      Candidate best[MAX_LINES]);

// Their lines, with the style's bonuses taken out of the scores, and table wins played out to their
// end. The first is a draw or a loss only if no move can do better.
int present_lines(const RootMoves *root, const RootMoves *lengths, const Task *task, Line *lines);

// A line of this one move, with what the tablebases alone say of it.
Line table_line(Prober *prober, const Game *game, Move move);
