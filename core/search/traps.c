#include "search/traps.h"

#include "base/numbers.h"
#include "rules/movegen.h"
#include "search/alpha_beta.h"
#include "search/quiescence.h"

enum {
    TABLE_TRAP_DEPTH = 5, // the iteration before which traps are weighed in a drawn ending
    TRAP_DEPTH = 11,      // and elsewhere
    PROOF_DEPTH = 6,
    TEMPTING_MARGIN = 25,
    FALLING_MARGIN = 30,
    TABLE_TRAP_POINTS = 40,
    TRAP_POINTS = 6,
};

// Of the replies that look sound at a glance, the percentage that a closer look refutes.
static int percent_of_traps(Worker *worker, Frame *frame, Score par, int proof_depth) {
    MoveList *replies = &frame->picker.list;
    generate_moves(&frame->position, replies);
    const Score tempting = par + TEMPTING_MARGIN;
    const Score fallen = par + FALLING_MARGIN;
    int plausible = 0;
    int refuted = 0;
    for (int i = 0; i < replies->count && !worker->is_stopped; i++) {
        Frame *next = descend(worker, frame, replies->moves[i]);
        // The glance is the opponent's, who is not supposed to have the tables.
        const int max_pieces = worker->prober.max_pieces;
        worker->prober.max_pieces = 0;
        const Score glance = quiesce(worker, next, tempting - 1, tempting, true);
        worker->prober.max_pieces = max_pieces;
        if (glance < tempting) {
            plausible++;
            refuted += search_node(worker, next, fallen - 1, fallen, proof_depth, false) >= fallen;
        }
    }
    return plausible == 0 ? 0 : 100 * refuted / plausible;
}

void prefer_traps(Worker *worker) {
    RootMoves *root = &worker->root;
    const int ambition = worker->task->style.ambition;
    const bool is_table_draw = worker->root_ending.ending.outcome == OUTCOME_DRAW;
    if (ambition == 0 || worker->depth != (is_table_draw ? TABLE_TRAP_DEPTH : TRAP_DEPTH) ||
        is_decided(root->lines[0].score)) {
        return;
    }
    const int points = is_table_draw ? TABLE_TRAP_POINTS : TRAP_POINTS;
    for (int i = 0; i < root->count && !worker->is_stopped; i++) {
        Frame *next = descend(worker, worker->frames, root->moves[i].move);
        const int percent =
            percent_of_traps(worker, next, root->lines[0].score, is_table_draw ? 1 : PROOF_DEPTH);
        root->moves[i].bias = points * percent * min_int(ambition, 200) / 10000;
    }
}
