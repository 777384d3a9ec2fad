// What earlier searches found, shared by all threads without locks.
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
} Finding;

// Two words, since a 32-bit processor stores no more at once. The lock is mixed with the data,
// so halves from two writers do not pass for an entry.
typedef struct {
    _Atomic uint32_t lock; // 22 bits of the key, and the move
    _Atomic uint32_t data; // score, depth, age and bound
} HashEntry;

enum { BUCKET_ENTRIES = 4 };

typedef struct {
    HashEntry entries[BUCKET_ENTRIES];
} HashBucket;

// Most nodes are too shallow to repay a trip to main memory. They use only the near entries, which
// are few enough to stay in the processor's cache and hold the latest findings of every depth.
enum { NEAR_DEPTH = 3 };

// Each search has its own copy of this, over the same memory.
typedef struct {
    HashEntry *near;
    HashBucket *buckets;
    uint32_t near_count;
    uint32_t bucket_count;
    uint32_t age;
    HashKey salt; // another salt hides every entry, which clears a table of any size at once
} HashTable;

// Halves the size until the system grants it. False if not even a small table is to be had.
bool hash_table_allocate(HashTable *table, uint64_t bytes);
void hash_table_free(HashTable *table);

// Writes zeros over it, which also makes the system supply every page now and not in mid-search.
void hash_table_clear(const HashTable *table);

static inline uint32_t hash_index(HashKey key, uint32_t count) {
    return (uint32_t)((key >> 32) * count >> 32);
}

// Keys are salted already.
static inline void hash_table_prefetch(const HashTable *table, HashKey key, int depth) {
    __builtin_prefetch(&table->near[hash_index(key, table->near_count)]);
    if (depth > NEAR_DEPTH) {
        __builtin_prefetch(&table->buckets[hash_index(key, table->bucket_count)]);
    }
}

// Decided scores are stored as distances from the node at `ply`.
Finding hash_table_find(const HashTable *table, HashKey key, int ply, int depth);
void hash_table_store(const HashTable *table, HashKey key, int ply, Finding finding);

int hash_table_permille(const HashTable *table);
