// The outcome of a position, worked out from the outcomes of those that its moves lead to.
#pragma once

#include "endgame/endgame.h"

typedef Outcome (*OutcomeSource)(void *context, const Position *position);

// The best that these moves give; with none, the game is over. An unknown successor makes it
// unknown, unless another move wins.
static inline Outcome best_outcome(const Position *position, const MoveList *list,
                                   OutcomeSource outcome_of, void *context) {
    Outcome best = list->count > 0 ? OUTCOME_LOSS : outcome_without_move(position->variant);
    for (int i = 0; i < list->count; i++) {
        const Position next = position_after(position, list->moves[i]);
        const Outcome outcome = outcome_for_opponent(outcome_of(context, &next));
        if (outcome == OUTCOME_WIN) {
            return outcome;
        }
        best = outcome > best ? outcome : best; // OUTCOME_UNKNOWN is the greatest
    }
    return best;
}
