// Plays out the captures of a word of positions at once: those that share White's layout, and
// differ in Black's. It follows rules/capture.c, with a set of positions in place of each test.
#pragma once

#include "ganymede/tables/grid.h"
#include "ganymede/tables/memo.h"

typedef struct {
    Layout white;
    const Layout *blacks; // for each bit
    const Word *vacant;   // for each square, the positions in which Black leaves it empty
    Word positions;       // those that exist
} Batch;

typedef struct {
    Word pending; // the positions in which White must capture
    // The positions in which some capture has each outcome. After a win the rest are not tried.
    Word reaching[OUTCOME_UNKNOWN + 1];
} BatchResult;

BatchResult resolve_captures(const Batch *batch, const Memo *memo, Prober *prober);
