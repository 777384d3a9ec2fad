#include "ganymede/tables/memo.h"

bool memo_create(Memo *memo) {
    uint32_t size = 0;
    for (int pieces = 2; pieces < MAX_TABLE_PIECES; pieces++) {
        const MaterialList list = materials_of(pieces);
        for (int i = 0; i < list.count; i++) {
            memo->starts[material_key(list.materials[i])] = size;
            size += entry_count(list.materials[i]);
        }
    }
    memo->size = size;
    memo->bytes = pages_allocate(size);
    return memo->bytes != NULL;
}

void memo_free(Memo *memo) { pages_free((void *)memo->bytes, memo->size); }

Outcome memo_learn(_Atomic uint8_t *byte, Prober *prober, Layout white, Layout black) {
    Placement pieces;
    place_layouts(white, black, &pieces);
    const Position position = position_of(pieces, BLACK);
    const Outcome outcome = library_outcome(prober, &position);
    if (outcome != OUTCOME_UNKNOWN) {
        atomic_store_explicit(byte, (uint8_t)(outcome + 1), memory_order_relaxed);
    }
    return outcome;
}
