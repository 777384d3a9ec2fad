// The bytes of the built-in distances, for up to five pieces, which tools/tablegen writes during
// the build. To be small they leave out all that a reader can tell quickly: which positions are
// lost, which the results say, and the cases below.
//
// First, for each material key, four bytes that say where its directory is. Then the number of late
// positions, and the material key and the index of each, in rising order. A directory has the
// offsets of two zlib streams for each block, and the end of the last.
#pragma once

#include "endgame/tables/distance_file.h"

enum {
    SHORT_PLIES = 3, // a loss with a timely conversion this near is left out
    LATE_LIST_AT = 4 * MATERIAL_KEYS,
    LATE_ENTRY_BYTES = 8,
    LONGEST_GAP = UINT8_MAX,
};

// Where one side has only men no count gets far, so the late positions are all there is to know.
static inline bool has_builtin_paces(Material table) {
    return table.mover.kings > 0 && table.waiter.kings > 0;
}

// The first stream of a block has a byte for each change of paces: the entries since the last, or
// LONGEST_GAP for that many with no change yet. The second has the paces, packed as in a file.
// An entry that is left out reads as any other. False when memory is short.
bool builtin_paces_read(ByteSpan paces, Variant variant, Material table, uint32_t block,
                        DistancePart *part);

bool builtin_is_late(ByteSpan paces, const Position *position);
