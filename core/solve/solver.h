// Proves the value of a position, and finds its keys and its solution. It works on the calling
// thread, within 256 KB of its stack, and any number of solvers may share an engine.
#pragma once

#include "engine.h"
#include "solve/prover.h"
#include "solve/solution.h"

typedef struct Solver Solver;

// It borrows the engine's tables and network until it is destroyed, and takes up to about this much
// memory as it needs it. The listener, which may be NULL, hears only notices.
// NULL when memory is short.
Solver *solver_create(Engine *engine, const Game *game, size_t memory_bytes,
                      const Listener *listener);
void solver_destroy(Solver *solver);

// Of one run.
typedef struct {
    Millis time;       // or 0 for no limit
    uint64_t nodes;    // or 0 for no limit
    int tree_moves;    // side lines are added until the tree has this many; 0 asks for no tree
    Interruption stop; // polled about every millisecond
    // Hears, with the context of `stop`, of each step forward in the result or the keys. Or NULL.
    void (*on_progress)(void *context, const Solution *solution);
} SolveLimits;

// Another run goes on from there, though a long run proves more than many short ones. The solution
// is the solver's, and changes with the next run.
const Solution *solver_run(Solver *solver, SolveLimits limits);

// The proofs themselves. A claim is OUTCOME_WIN, that the side to move wins, or OUTCOME_DRAW, that
// it does not lose. This is the move that makes it good, at any turn of that side in a proof.
bool solver_move(Solver *solver, const Position *position, Outcome claim, Move *move);

// For further questions, with a fresh budget of these limits. What it proves, later runs know.
Prover *solver_prover(Solver *solver, SolveLimits limits);
