// Simplified ABDADA: each thread marks the move that it is searching, so that the others defer it
// and find its result in the transposition table. A lost or mistaken mark only reorders moves.
#pragma once

#include "search/transposition.h"

enum {
    ABDADA_SLOTS = 1 << 10,
    ABDADA_DEPTH = 5, // shallower searches end before another thread could profit
};

typedef uint32_t MoveHash; // never 0

typedef struct {
    _Atomic MoveHash slots[ABDADA_SLOTS];
} Abdada;

static inline MoveHash move_hash(HashKey position, Move move) {
    return ((uint32_t)position ^ code_of(move)) * 0x9E3779B1U | 1U;
}

static inline _Atomic MoveHash *abdada_slot(Abdada *abdada, MoveHash move) {
    return &abdada->slots[move / (UINT32_MAX / ABDADA_SLOTS + 1)];
}

static inline bool abdada_is_busy(Abdada *abdada, MoveHash move) {
    return atomic_load_explicit(abdada_slot(abdada, move), memory_order_relaxed) == move;
}

static inline void abdada_mark(Abdada *abdada, MoveHash move, bool is_busy) {
    atomic_store_explicit(abdada_slot(abdada, move), is_busy ? move : 0, memory_order_relaxed);
}
