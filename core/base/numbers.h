// Small integer helpers. The core uses no floating point: hosts leave its traps unmasked.
#pragma once

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int x, int low, int high) { return min_int(max_int(x, low), high); }

static inline int64_t min_int64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max_int64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t clamp_int64(int64_t x, int64_t low, int64_t high) {
    return min_int64(max_int64(x, low), high);
}
