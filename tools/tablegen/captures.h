// Plays out the captures of a word of positions at once: those that share White's layout, and
// differ in Black's. It is rules/capture.c with a set of positions in place of each test, and
// tests/tablegen/variants.c holds the two together.
#pragma once

#include "tablegen/grid.h"
#include "tablegen/subtables.h"

typedef struct {
    Layout white;
    const Layout *blacks; // for each bit
    const Word *vacant;   // for each square, the positions in which Black leaves it empty
    Word positions;       // those that exist
} Batch;

// The positions in which some legal capture has each outcome. After a win the rest are not tried.
typedef struct {
    Word reaching[OUTCOME_UNKNOWN + 1];
} BatchResult;

static inline Word positions_with_capture(const BatchResult *result) {
    return result->reaching[OUTCOME_LOSS] | result->reaching[OUTCOME_DRAW] |
           result->reaching[OUTCOME_WIN] | result->reaching[OUTCOME_UNKNOWN];
}

BatchResult resolve_captures(const Batch *batch, const OutcomeCache *cache, Prober *prober);
