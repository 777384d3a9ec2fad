#include "tablegen/outcome_cache.h"

bool outcome_cache_create(OutcomeCache *cache) {
    cache->size = lay_out_tables(MAX_TABLE_PIECES - 1, 0, cache->starts);
    cache->bytes = pages_allocate(cache->size);
    return cache->bytes != NULL;
}

void outcome_cache_free(OutcomeCache *cache) { pages_free((void *)cache->bytes, cache->size); }

Outcome outcome_cache_fill(_Atomic uint8_t *byte, Prober *prober, Layout white, Layout black) {
    Placement pieces;
    place_layouts(white, black, &pieces);
    const Position position = position_of(pieces, BLACK);
    const Outcome outcome = subtables_outcome(prober, &position);
    if (outcome != OUTCOME_UNKNOWN) {
        atomic_store_explicit(byte, (uint8_t)(outcome + 1), memory_order_relaxed);
    }
    return outcome;
}
