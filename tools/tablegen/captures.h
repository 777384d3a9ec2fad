// Plays out the captures of a batch of positions at once: those that share White's layout, and
// differ in Black's. It is rules/capture.c with a set of positions in place of each test, and
// tests/tablegen/test_variants.c holds the two together.
#pragma once

#include "tablegen/bits.h"
#include "tablegen/outcome_cache.h"

// The force and the number of a layout that has lost pieces.
typedef struct {
    uint32_t number : 24;
    uint32_t men : 4;
    uint32_t kings : 4;
} Survivors;

// Black's layouts, with what can be worked out before White's is known.
typedef struct {
    const Layout *blacks;
    int pieces; // in each
    Bits exist;
    Bits occupied[SQUARE_COUNT];
    Survivors survivors[SQUARE_COUNT][BATCH_SIZE]; // after the capture of one piece
} Batch;

void batch_prepare(Batch *batch, const Layout *blacks, uint32_t count);

typedef struct {
    Bits quiet;
    Bits reaching[OUTCOME_UNKNOWN + 1]; // by some legal capture; after a win the rest are not tried
} BatchResult;

// The cache must have been prepared for the material.
BatchResult resolve_captures(Variant variant, const Batch *batch, Layout white,
                             const OutcomeCache *cache, Prober *prober);
