// The transposition table: what earlier searches found, shared by all threads without locks.
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "eval/score.h"
#include "rules/position.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

// A move by its ends, or 0. It is only ever matched against legal moves.
typedef uint16_t MoveCode;
static inline MoveCode code_of(Move move) { return (MoveCode)(move.from << 5 | move.to); }

typedef struct {
    Bound bound; // BOUND_NONE if nothing is known
    Score score;
    int depth;
    MoveCode move;
} TtEntry;

// Whether the entry's bound tells on which side of `score` the true one lies.
static inline bool tt_decides(TtEntry entry, Score score) {
    return (entry.bound & (entry.score >= score ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

// Two words, since a 32-bit processor stores no more at once. The lock is mixed with the data,
// so halves from two writers do not pass for a slot.
typedef struct {
    _Atomic uint32_t lock; // 22 bits of the key, and the move
    _Atomic uint32_t data; // score, depth, age and bound
} TtSlot;

enum { BUCKET_SLOTS = 7 };

// One cache line. To a search of another generation it is empty, which clears a table of any size
// at once.
typedef struct {
    _Alignas(64) _Atomic uint32_t generation;
    TtSlot slots[BUCKET_SLOTS];
} TtBucket;

// Most nodes are too shallow to repay a trip to main memory. They use only the near slots, which
// are few enough to stay in the processor's cache and hold the latest entries of every depth.
enum { NEAR_DEPTH = 3 };

// Each search has its own copy of this, over the same memory.
typedef struct {
    TtSlot *near_slots;
    TtBucket *buckets;
    uint32_t near_count;
    uint32_t bucket_count;
    uint32_t generation;
    uint32_t age;
    HashKey salt; // keeps apart the entries of searches that score a position differently
    bool witnesses_late_wins; // play does not report them as verdicts, and saves the slots
} TranspositionTable;

// Whether the table keeps such a score safe from a collision of keys.
static inline bool tt_witnesses(const TranspositionTable *tt, Score score) {
    return is_proof(score) && (tt->witnesses_late_wins || is_decided(score));
}

// Halves the size until the system grants it. False if not even a small table is to be had.
bool tt_allocate(TranspositionTable *tt, uint64_t bytes);
void tt_free(TranspositionTable *tt);

// Writes zeros over it, which also makes the system supply every page now and not in mid-search.
void tt_clear(const TranspositionTable *tt);

// Readies it for a search that has `age` others of its generation before it. The first finds the
// table just as if it were new.
void tt_begin(TranspositionTable *tt, uint32_t generation, uint32_t age);

static inline uint32_t tt_index(HashKey key, uint32_t count) {
    return (uint32_t)((key >> 32) * count >> 32);
}

// Keys are salted already.
static inline void tt_prefetch(const TranspositionTable *tt, HashKey key, int depth) {
    __builtin_prefetch(&tt->near_slots[tt_index(key, tt->near_count)]);
    if (depth > NEAR_DEPTH) {
        __builtin_prefetch(&tt->buckets[tt_index(key, tt->bucket_count)]);
    }
}

// Decided scores are stored as distances from the node at `ply`.
TtEntry tt_probe(const TranspositionTable *tt, HashKey key, int ply, int depth);
void tt_store(const TranspositionTable *tt, HashKey key, int ply, TtEntry entry);

int tt_permille(const TranspositionTable *tt);
