// Distances to conversion as they are stored: in a file for each material, whose parts
// docs/developers/tables.md gives, and built in for up to five pieces.
#pragma once

#include "base/numbers.h"
#include "endgame/tables/file.h"

// ---- Paces: how fast a win can be forced, whatever the draw counters say ----

// From `full_grace` down to LEAST_GRACE, it is how many plies of kings may have gone before,
// plus 2.
enum {
    NO_GRACE = 0, // not won in so few plies
    LATE = 1,     // won, but a draw rule comes first: now, or after a conversion
    LEAST_GRACE = 2,
    MOST_GRACE = LEAST_GRACE + FORTY_MOVES, // in any game
};

static inline uint8_t full_grace(Variant variant) {
    return (uint8_t)(LEAST_GRACE + king_plies_limit(variant) - 1);
}

// The game is over, or the conversion has been made.
static inline uint8_t ended_grace(Variant variant) { return (uint8_t)(full_grace(variant) + 1); }

typedef struct {
    uint8_t plies; // to a conversion, or to the end of the game
    uint8_t grace;
} Pace;

// The quickest way to a conversion may need so many moves of kings that it is too late once their
// counter runs. So a position has a list of paces, each slower than the last and with more grace.
typedef struct {
    int count;
    Pace paces[MOST_GRACE];
} Paces;

static inline bool is_in_time(Pace pace, DrawCounters counters, const Position *position) {
    return pace.grace == ended_grace(position->variant) ||
           (LEAST_GRACE + counters.king_plies <= pace.grace &&
            material_rules_allow(counters, position, pace.plies));
}

// ---- Files ----

enum {
    MAX_DISTANCE_PIECES = 6,
    PACE_BLOCK_ENTRIES = 8192,
    LATE_BLOCK_ENTRIES = 65536,
    MAX_PART_BYTES = 1 << 17, // unpacked
};

// The last part has the index of the longest win, draw rules aside; its plies, which are 0 if there
// is none without a capture pending; and whether it is in the second table.
enum { LONGEST_PLIES_AT = 4, LONGEST_TABLE_AT = 6, LONGEST_WIN_BYTES = 8 };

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

// For results, as chunks in either version.
static inline uint32_t part_count(Material file, FileKind kind) {
    return kind == FILE_OF_RESULTS ? chunks_in_file(file) : longest_win_part(file) + 1;
}

// In version 1, Brazilian distances count by the FMJD's draw rules. Those are stricter than
// Brazil's, so a win that they allow is in time, and one that they call late may not be.
static inline bool has_old_rules(const TableFile *file) {
    return file->version == 1 && file->variant == BRAZILIAN;
}

// Appends an entry to a block: two bytes for each pace, or else one. Returns the new end.
uint8_t *pack_paces(const Pace *paces, size_t count, uint8_t *out);

// Too large for the stack of a host's thread.
typedef struct {
    uint8_t bytes[MAX_PART_BYTES];
    uint32_t starts[PACE_BLOCK_ENTRIES]; // of each entry, in a block of paces
} DistancePart;

// Reads, checks and unpacks a part.
TableState read_distance_part(const TableFile *file, uint32_t number, ReadBuffers *buffers,
                              DistancePart *part);

// In a file, none unless the side to move has no capture and loses.
Paces paces_in_block(const DistancePart *block, uint32_t entry);

static inline bool is_late_in(const uint8_t *bits, uint32_t entry) {
    return (bits[entry / 8] >> entry % 8 & 1) != 0;
}

// ---- The built-in distances, which tools/tablegen writes during the build ----
//
// To be small they leave out all that a reader can tell quickly: which positions are lost, which
// the results say, and the cases below.
//
// First, for each material key, four bytes that say where its directory is. Then the number of late
// positions, and the material key and the index of each, in rising order. A directory has the
// offsets of two zlib streams for each block, and the end of the last.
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
