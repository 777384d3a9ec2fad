#include "tablegen/outcome_cache.h"

bool outcome_cache_create(OutcomeCache *cache) {
    uint32_t size = 0;
    for (int pieces = 2; pieces < MAX_TABLE_PIECES; pieces++) {
        const MaterialList list = materials_of(pieces);
        for (int i = 0; i < list.count; i++) {
            cache->starts[material_key(list.materials[i])] = size;
            size += entry_count(list.materials[i]);
        }
    }
    cache->size = size;
    cache->bytes = pages_allocate(size);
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
