// The finished tables that a material's captures and crownings lead to.
#pragma once

#include <stdatomic.h>

#include "base/error.h"
#include "endgame/endgame.h"
#include "endgame/tables/material.h"

// Opens the folder, once it has checked that the files which this one depends on are there.
// After a success, close `subtables->tables`.
bool subtables_open(Endings *subtables, const char *folder, Material material, Error *error);

// One thread's access, with no limit on time.
Prober subtables_prober(const Endings *subtables);

// An OutcomeSource whose context is such a prober.
Outcome subtables_outcome(void *prober, const Position *position);

// Says which file is at fault, after an outcome was unknown.
void subtables_explain(const Endings *subtables, Error *error);

// The outcomes that captures lead to, a byte for each position. The same few are needed over and
// over, and most have a capture of their own, which a probe would play out every time.
// Shared by all threads, and good for any number of files.
typedef struct {
    _Atomic uint8_t *bytes; // the outcome plus one, or 0
    size_t size;
    uint32_t starts[MATERIAL_KEYS];
} OutcomeCache;

bool outcome_cache_create(OutcomeCache *cache); // false when memory is short
void outcome_cache_free(OutcomeCache *cache);

// Asks the subtables, for Black to move.
Outcome outcome_cache_fill(_Atomic uint8_t *byte, Prober *prober, Layout white, Layout black);

// A layout, with the work of numbering it done.
typedef struct {
    Layout layout;
    Force force;
    uint32_t number;
} NumberedLayout;

static inline NumberedLayout numbered(Layout layout) {
    NumberedLayout result = {.layout = layout};
    result.number = layout_number(layout, &result.force);
    return result;
}

// For a position of fewer than MAX_TABLE_PIECES.
static inline Outcome cached_outcome(const OutcomeCache *cache, Prober *prober, Layout mover,
                                     const NumberedLayout *waiter) {
    if (layout_squares(mover) == 0) {
        return OUTCOME_LOSS;
    }
    Force force;
    const uint32_t column = layout_number(mover, &force);
    const uint32_t start = cache->starts[material_key((Material){force, waiter->force})];
    _Atomic uint8_t *byte = &cache->bytes[start + waiter->number * layout_count(force) + column];
    const uint8_t known = atomic_load_explicit(byte, memory_order_relaxed);
    return known != 0 ? (Outcome)(known - 1)
                      : outcome_cache_fill(byte, prober, waiter->layout, mover);
}
