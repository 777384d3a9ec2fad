// Two judges of a solution: the proof checker, and tables that the solver has not seen.
#pragma once

#include "proof_checker.h"
#include "solve/solver.h"
#include "support/testing.h"

// With the built-in tables and those of a folder, which may be "". NULL gives one with none at all.
Engine *engine_with_tables(const char *folder, int megabytes);

// For a position with no past.
static inline Solver *solver_at(Engine *engine, const Position *position, size_t memory_bytes) {
    const Game game = game_from(position);
    return solver_create(engine, &game, memory_bytes, NULL);
}

// The context of a proof.
typedef struct {
    Solver *solver;
    Engine *engine; // the solver's
    bool is_win;
    Variant variant;
} Witness;

Proof proof_from(Witness *witness, const Position *start, Side hero);

// Replays the proofs of the result, and of each move's being a key or not. Returns how many
// positions that took.
long assert_proofs_are_sound(Solver *solver, Engine *engine, const Solution *solution);

// The result, the bounds, the keys, and each move of the tree.
void assert_tables_agree(Engine *judge, const Solution *solution);
