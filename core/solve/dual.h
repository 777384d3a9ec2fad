// Whether a dual is a way of its own, or only leads back into the author's solution.
#pragma once

#include "solve/prover.h"

// What a solution is to achieve.
typedef struct {
    Side hero;
    bool is_win; // or else a draw
} Aim;

static inline Question aim_question(const Prover *prover, Aim aim, const Position *position) {
    return prover_question(prover, position, aim.is_win ? aim.hero : opponent_of(aim.hero));
}

static inline bool keeps_aim(Aim aim, Standing standing) {
    return aim.is_win ? is_won(standing) : is_held(standing);
}

// The author's main line, as its positions.
typedef struct {
    Aim aim;
    const Position *positions;
    int count;
} AuthorsLine;

typedef enum {
    DUAL_REAL,         // the hero need never come back to the author's line, or gets there sooner
    DUAL_LOSS_OF_TIME, // the other side can force a return
    DUAL_MOVE_ORDER,   // the same, but no time is lost
    DUAL_UNCLEAR,
} DualKind;

// Of moves that keep the aim in place of the author's at this ply. It looks at up to about
// `most_positions`, with so many nodes for the proof of each. All kinds but the last are proved.
void classify_duals(Prover *prover, const AuthorsLine *line, int ply, const MoveList *duals,
                    int most_positions, uint64_t nodes_each, DualKind *kinds);
