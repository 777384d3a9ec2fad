// A file of distances to conversion: one material, with either side to move. It is framed like a
// file of results; docs/developers/tables.md gives the parts.
#pragma once

#include "endgame/tables/file.h"
#include "endgame/tables/pace.h"

enum {
    MAX_DISTANCE_PIECES = 6,
    PACE_BLOCK_ENTRIES = 8192,
    LATE_BLOCK_ENTRIES = 65536,
    MAX_PART_BYTES = 1 << 17, // unpacked
    LONGEST_WIN_BYTES = 8,
};

// Unlike in the results, the waiting side's layout counts least. The positions that a winner can
// move to then lie close together.
static inline uint32_t distance_index(const Position *position, Material *table) {
    const TableEntry entry = table_entry(&position->pieces, opponent_of(position->turn));
    *table = material_swapped(entry.material);
    return (uint32_t)entry.index;
}

static inline uint32_t pace_blocks(Material table) {
    return (uint32_t)((entry_count(table) + PACE_BLOCK_ENTRIES - 1) / PACE_BLOCK_ENTRIES);
}
static inline uint32_t late_blocks(Material table) {
    return (uint32_t)((entry_count(table) + LATE_BLOCK_ENTRIES - 1) / LATE_BLOCK_ENTRIES);
}

// The parts: each table's blocks of paces, each table's blocks of late positions, the longest win.
static inline uint32_t first_pace_part(Material table) {
    return is_first_table(table) ? 0 : pace_blocks(table);
}
static inline uint32_t first_late_part(Material table) {
    return pace_blocks(table) * tables_in_file(table) +
           (is_first_table(table) ? 0 : late_blocks(table));
}
static inline uint32_t longest_win_part(Material file) {
    return (pace_blocks(file) + late_blocks(file)) * tables_in_file(file);
}

// In version 1, Brazilian distances count by the FMJD's draw rules. Those are stricter than
// Brazil's, so a win that they allow is in time, and one that they call late may not be.
static inline bool has_old_rules(const TableFile *file) {
    return file->version == 1 && file->reader.variant == BRAZILIAN;
}

// Appends an entry to a block: two bytes for each pace, or else one. Returns the new end.
uint8_t *pack_paces(const Pace *paces, size_t count, uint8_t *out);

// Draw rules aside.
typedef struct {
    uint32_t index;
    int plies; // 0 if the material has no win without a capture pending
    bool is_in_second_table;
} LongestWin;

void pack_longest_win(LongestWin win, uint8_t bytes[LONGEST_WIN_BYTES]);
LongestWin unpack_longest_win(const uint8_t bytes[LONGEST_WIN_BYTES]);

// Too large for the stack of a host's thread.
typedef struct {
    uint8_t bytes[MAX_PART_BYTES];
    uint32_t starts[PACE_BLOCK_ENTRIES]; // of each entry, in a block of paces
} DistancePart;

// Reads, checks and unpacks a part. Safe from any thread.
TableState distance_part_read(const TableFile *file, uint32_t number, DistancePart *part);

// Where the entry that starts at `at` ends, or 0 if the bytes hold none there.
uint32_t end_of_paces(Variant variant, ByteSpan bytes, uint32_t at);

// In a file, none unless the side to move has no capture and loses.
Paces paces_in_block(const DistancePart *block, uint32_t entry);

static inline bool is_late_in(const uint8_t *bits, uint32_t entry) {
    return (bits[entry / 8] >> entry % 8 & 1) != 0;
}
