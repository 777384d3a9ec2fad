// What the solver knows of each position that it has met. A position is stored whole, so no two are
// ever confused, and what a search has proved is never dropped.
#pragma once

#include <stddef.h>

#include "base/random.h"
#include "rules/position.h"

// All that the solver ever asks: can the attacker force a win from here? Endless play is no win, so
// the answer does not depend on how the position arose.
typedef struct {
    Position position;
    Side attacker;
    int horizon; // with more pieces than this, even a win in the tables is proved move by move
} Question;

static inline Question question_after(const Question *question, Move move) {
    return (Question){position_after(&question->position, move), question->attacker,
                      question->horizon};
}

static inline bool is_attackers_turn(const Question *question) {
    return question->position.turn == question->attacker;
}

static inline uint32_t placement_hash(const Placement *pieces) {
    const uint64_t sides = (uint64_t)pieces->by_side[WHITE] << 32 | pieces->by_side[BLACK];
    return (uint32_t)scramble(sides + pieces->kings * 0x9E3779B97F4A7C15U);
}

typedef uint32_t ProofNumber;
enum { PROOF_INFINITE = INT32_MAX };

// How much work "yes" and "no" seem to need. Zero means that it is done.
typedef struct {
    ProofNumber proof;
    ProofNumber disproof;
    uint16_t plies; // of a win: the longest line of its proof, which falls with every quiet move
} Standing;

static inline Standing won_in(int plies) { return (Standing){0, PROOF_INFINITE, (uint16_t)plies}; }
#define HELD ((Standing){PROOF_INFINITE, 0, 0})

static inline bool is_won(Standing standing) { return standing.proof == 0; }
static inline bool is_held(Standing standing) { return standing.disproof == 0; }
static inline bool is_settled(Standing standing) { return is_won(standing) || is_held(standing); }

typedef struct ProofBucket ProofBucket;

// It starts small, and doubles while the old and the new together fit in `most_bytes`.
typedef struct {
    ProofBucket *buckets;
    size_t bucket_count;
    size_t most_bytes;
    bool was_refused_memory; // by the system, before that
    size_t used;
    size_t kept; // entries that must stay
} ProofTable;

bool proof_table_create(ProofTable *table, size_t most_bytes);
void proof_table_free(ProofTable *table);

void proof_table_prefetch(const ProofTable *table, const Question *question);
bool proof_table_find(const ProofTable *table, const Question *question, Standing *standing);

// `work` is the nodes that it took, and 0 for what can be seen again at a glance. An entry gives
// way to others by least work, unless it took some and is settled: that is kept, and never changes.
// False if there is no room to keep it.
bool proof_table_store(ProofTable *table, const Question *question, Standing standing,
                       uint64_t work);

// Whether there is room to keep this many more, after growing if it must.
bool proof_table_reserve(ProofTable *table, size_t count);
