// Threads search the same tree. Each claims the move that it is searching, so that the others put
// it off and find its result in the hash table. A lost or mistaken claim only reorders moves.
#pragma once

#include "search/hash_table.h"

enum {
    CLAIM_SLOTS = 1 << 10,
    CLAIM_DEPTH = 5, // shallower searches end before another thread could profit
};

typedef uint32_t Claim; // never 0

typedef struct {
    _Atomic Claim slots[CLAIM_SLOTS];
} Claims;

static inline Claim claim_of(HashKey position, Move move) {
    return ((uint32_t)position ^ code_of(move)) * 0x9E3779B1U | 1U;
}

static inline _Atomic Claim *slot_for(Claims *claims, Claim claim) {
    return &claims->slots[claim / (UINT32_MAX / CLAIM_SLOTS + 1)];
}

static inline bool is_claimed(Claims *claims, Claim claim) {
    return atomic_load_explicit(slot_for(claims, claim), memory_order_relaxed) == claim;
}

static inline void stake_claim(Claims *claims, Claim claim) {
    atomic_store_explicit(slot_for(claims, claim), claim, memory_order_relaxed);
}

static inline void release_claim(Claims *claims, Claim claim) {
    atomic_store_explicit(slot_for(claims, claim), 0, memory_order_relaxed);
}
