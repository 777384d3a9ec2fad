// The network's arithmetic, once for each instruction set. All give identical results.
#pragma once

#include "eval/network.h"

#if defined(__i386__) || defined(__x86_64__)
#define HAS_X86_KERNELS 1
#else
#define HAS_X86_KERNELS 0
#endif

// The rows of input weights by which one position differs from another.
typedef struct {
    int added_count;
    int removed_count;
    const int16_t *added[SQUARE_COUNT];
    const int16_t *removed[SQUARE_COUNT];
} Difference;

// Applies the difference to the first layer's sums, and returns the network's output for them.
typedef int32_t Kernel(int16_t *sums, const Difference *difference, const Head *head);

Kernel kernel_plain;
Kernel kernel_sse2;
Kernel kernel_avx2;
