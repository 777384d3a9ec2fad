// A seeded generator (SplitMix64) that gives the same numbers on every platform.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t scramble(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

static inline Random random_seeded(uint64_t seed) { return (Random){scramble(seed)}; }

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return scramble(random->state);
}

// A number from 0 to bound - 1.
static inline int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint32_t)bound) >> 32);
}
