// Guards a cache slot without ever making a thread wait: a reader that meets a writer has missed,
// and a writer that meets another gives up. What it guards must be read with `shared_load` and
// written with `shared_store`, which are plain moves on x86.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef _Atomic uint32_t SharedWord;

static inline uint32_t shared_load(SharedWord *word) {
    return atomic_load_explicit(word, memory_order_acquire);
}
static inline void shared_store(SharedWord *word, uint32_t value) {
    atomic_store_explicit(word, value, memory_order_release);
}

typedef struct {
    SharedWord sequence; // odd during a write
} SequenceLock;

static inline uint32_t read_begin(SequenceLock *lock) { return shared_load(&lock->sequence); }

// Whether all that was read since `read_begin` came from one finished write.
static inline bool read_is_whole(SequenceLock *lock, uint32_t begun) {
    return begun % 2 == 0 && shared_load(&lock->sequence) == begun;
}

static inline bool write_begin(SequenceLock *lock) {
    uint32_t idle = shared_load(&lock->sequence) & ~1U;
    return atomic_compare_exchange_strong(&lock->sequence, &idle, idle + 1);
}

static inline void write_end(SequenceLock *lock) {
    shared_store(&lock->sequence, shared_load(&lock->sequence) + 1);
}
