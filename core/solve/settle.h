// The two searches, which take turns and each build on what the other has proved. Each works on an
// open question for about so many nodes, and leaves what it finds in the table.
#pragma once

#include "solve/prover.h"

// Depth-first proof-number search (df-pn). It finds wins, and the defences that need no repetition.
// A repetition refutes a line only on the path that led to it, so a result that rests on one is
// never stored. That keeps the table free of the graph-history problem.
void search_proof_numbers(Prover *prover, const Question *question, uint64_t nodes);

// Proves that a defence holds for ever, whatever the path. It grows a set of positions in which
// every attack has a reply that stays in the set, or is known to hold. When a member proves lost,
// those that relied on it look for another reply. Once the set is closed, all of it holds.
void search_fortress(Prover *prover, const Question *question, uint64_t nodes);

// Spends about this many nodes on a question, if it is open.
static inline Standing settle(Prover *prover, const Question *question, uint64_t nodes) {
    Standing standing = prover_standing(prover, question);
    const uint64_t nodes_before = prover->budget.nodes;
    if (!is_settled(standing) && nodes > 0 && !budget_is_spent(&prover->budget)) {
        search_proof_numbers(prover, question,
                             nodes / 8 * (standing.proof < standing.disproof ? 7 : 6));
        standing = prover_standing(prover, question);
    }
    if (!is_settled(standing) && nodes > 0 && !budget_is_spent(&prover->budget)) {
        const uint64_t spent = prover->budget.nodes - nodes_before;
        search_fortress(prover, question, spent < nodes ? nodes - spent : 0);
        standing = prover_standing(prover, question);
    }
    return standing;
}
