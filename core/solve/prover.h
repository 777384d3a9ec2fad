// Answers questions with proofs. This is what its two searches share: the table, the first look at
// a position, and the count of nodes.
#pragma once

#include "endgame/endgame.h"
#include "eval/evaluator.h"
#include "solve/proof_table.h"

// What has been spent, and what ends the work.
typedef struct {
    uint64_t nodes; // positions looked at
    uint64_t most_nodes;
    uint64_t next_poll;
    Micros deadline;
    Interruption stop;
    bool is_stopped;
    bool lacks_memory;
    bool was_refused_memory; // by the system
} Budget;

bool budget_is_spent(Budget *budget);

typedef struct {
    Evaluator evaluator;
    Prober prober;
    ProofTable table;
    size_t spare_bytes; // for the search that is running
    Budget budget;
} Prover;

// With no endings, proofs go on to the end of the game.
bool prover_create(Prover *prover, const Endings *endings, const Network *network, size_t bytes);
void prover_free(Prover *prover);

// The question that takes every table at its word.
static inline Question prover_question(const Prover *prover, const Position *position,
                                       Side attacker) {
    return (Question){*position, attacker, prover->prober.max_pieces};
}

// What the tables say, or a position with no move.
Ending prover_probe(Prover *prover, const Position *position);

// What is known without a search: from the table, or else from a first look.
Standing prover_standing(Prover *prover, const Question *question);

// Keeps what a search has found. False, and the budget is spent, if there is no room.
bool prover_record(Prover *prover, const Question *question, Standing standing, uint64_t work);

// The move that a proof plays here for the side that gets its way: the attacker's quickest win, or
// a defence that holds. False if none is known.
bool prover_move(Prover *prover, const Question *question, Move *move);
