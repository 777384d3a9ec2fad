// The bytes of the built-in table, which tools/tablegen writes during the build.
//
// First, for each material key, four bytes that say where its entries start; then a byte for each
// entry (material.h): the plies to the end, whose parity tells who wins, or BUILTIN_DRAW.
#pragma once

#include "endgame/endgame.h"
#include "endgame/tables/material.h"
#include "rules/movegen.h"

enum { BUILTIN_DIRECTORY_SIZE = 4 * MATERIAL_KEYS, BUILTIN_DRAW = 255 };

// The sides take turns, so after an even number of plies it is the mover who has no move.
static inline Ending ending_after(Variant variant, int plies) {
    const Outcome at_end = outcome_without_move(variant);
    return (Ending){plies % 2 == 0 ? at_end : outcome_for_opponent(at_end), plies};
}

// For any number of pieces, if one side has none.
static inline Ending ending_with_one_side(const Position *position) {
    return ending_after(position->variant, has_quiet_move(position));
}

static inline uint32_t builtin_offset(const uint8_t *table, const Placement *pieces, Side turn) {
    const TableEntry entry = table_entry(pieces, turn);
    return load_u32(table + 4 * (size_t)material_key(entry.material)) + (uint32_t)entry.index;
}
