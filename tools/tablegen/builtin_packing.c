#include "tablegen/builtin_packing.h"

#include <stdlib.h>
#include <string.h>

#include "base/whole_file.h"
#include "endgame/tables/builtin_paces.h"
#include "tablegen/distances.h"

enum { MOST_BYTES = 16 << 20 };

typedef struct {
    TableReader reader;
    Material tables[MATERIAL_KEYS]; // by key; empty unless it has a file
    DistancePart part;
    uint8_t gaps[2 * PACE_BLOCK_ENTRIES];
    uint8_t changes[MAX_PART_BYTES];
    uint32_t size;
    uint8_t bytes[MOST_BYTES];
} Packer;

static bool add_u32(Packer *packer, uint32_t value) {
    if (packer->size + 4 > MOST_BYTES) {
        return false;
    }
    store_u32(packer->bytes + packer->size, value);
    packer->size += 4;
    return true;
}

static bool add_late_positions(Packer *packer, const TableFile *file, Material table) {
    bool is_added = true;
    for (uint32_t index = 0; index < entry_count(table) && is_added; index++) {
        const uint32_t entry = index % LATE_BLOCK_ENTRIES;
        const uint32_t part = first_late_part(table) + index / LATE_BLOCK_ENTRIES;
        is_added = (entry != 0 || distance_part_read(file, part, &packer->part) == TABLE_SOUND) &&
                   (!is_late_in(packer->part.bytes, entry) ||
                    (add_u32(packer, (uint32_t)material_key(table)) && add_u32(packer, index)));
    }
    return is_added;
}

static bool is_left_out(const Paces *paces) {
    const int first_timely = paces->count > 0 && paces->paces[0].grace == LATE;
    return paces->count == 0 ||
           (first_timely < paces->count && paces->paces[first_timely].plies <= SHORT_PLIES);
}

// Its end goes into the directory, at `end_at`.
static bool add_stream(Packer *packer, const uint8_t *first, const uint8_t *end, uint32_t end_at) {
    size_t size = MOST_BYTES - packer->size;
    const bool is_added = compress_bytes((ByteSpan){first, (size_t)(end - first)},
                                         packer->bytes + packer->size, &size);
    packer->size += (uint32_t)size;
    store_u32(packer->bytes + end_at, packer->size);
    return is_added;
}

static bool add_block(Packer *packer, uint32_t offsets_at) {
    uint8_t *gaps = packer->gaps;
    uint8_t *changes = packer->changes;
    Paces last = {0};
    uint32_t last_entry = 0;
    for (uint32_t entry = 0; entry < PACE_BLOCK_ENTRIES; entry++) {
        const Paces paces = paces_in_block(&packer->part, entry);
        if (is_left_out(&paces) ||
            (paces.count == last.count &&
             memcmp(paces.paces, last.paces, (size_t)paces.count * sizeof(Pace)) == 0)) {
            continue;
        }
        for (; entry - last_entry >= LONGEST_GAP; last_entry += LONGEST_GAP) {
            *gaps++ = LONGEST_GAP;
        }
        *gaps++ = (uint8_t)(entry - last_entry);
        changes = pack_paces(paces.paces, (size_t)paces.count, changes);
        last = paces;
        last_entry = entry;
    }
    // A reader unpacks both into one part.
    return (gaps - packer->gaps) + (changes - packer->changes) <= MAX_PART_BYTES &&
           add_stream(packer, packer->gaps, gaps, offsets_at + 4) &&
           add_stream(packer, packer->changes, changes, offsets_at + 8);
}

static bool add_paces(Packer *packer, const TableFile *file, Material table) {
    if (!has_builtin_paces(table)) {
        return true;
    }
    const uint32_t directory = packer->size;
    const uint32_t first_stream = directory + 4 + 8 * pace_blocks(table);
    store_u32(packer->bytes + 4 * (size_t)material_key(table), directory);
    bool is_added = first_stream <= MOST_BYTES && add_u32(packer, first_stream);
    packer->size = first_stream;
    for (uint32_t block = 0; block < pace_blocks(table) && is_added; block++) {
        is_added = distance_part_read(file, first_pace_part(table) + block, &packer->part) ==
                       TABLE_SOUND &&
                   add_block(packer, directory + 8 * block);
    }
    return is_added;
}

static bool add_each_table(Packer *packer, bool (*add)(Packer *, const TableFile *, Material)) {
    bool is_added = true;
    for (int key = 0; key < MATERIAL_KEYS && is_added; key++) {
        const Material table = packer->tables[key];
        if (material_pieces(table) > 0) {
            TableFile file;
            is_added = table_file_open_as(&file, packer->reader, file_of_table(table),
                                          FILE_OF_DISTANCES) == TABLE_SOUND &&
                       add(packer, &file, table);
            table_file_close(&file);
        }
    }
    return is_added;
}

static bool write_packed(FILE *out, const void *context) {
    const Packer *packer = context;
    return fwrite(packer->bytes, 1, packer->size, out) == packer->size;
}

// No win of the built-in table is late, so it needs files only for their paces.
static bool solve_tables(Packer *packer, const TableFolder *folder, JobQueue *queue, Error *error) {
    OutcomeCache cache = {0};
    bool is_solved = true;
    for (int pieces = 2; pieces <= BUILTIN_FILE_PIECES; pieces++) {
        const MaterialList list = materials_of(pieces);
        for (int i = 0; i < list.count && is_solved; i++) {
            const Material table = list.materials[i];
            if (pieces > BUILTIN_PIECES || has_builtin_paces(table)) {
                packer->tables[material_key(table)] = table;
                is_solved = !is_first_table(table) ||
                            build_distance_file(folder, table, &cache, queue, error);
            }
        }
    }
    outcome_cache_free(&cache);
    return is_solved;
}

static bool pack_tables(Packer *packer, const char *path, Error *error) {
    packer->size = LATE_LIST_AT + 4;
    const bool has_list = add_each_table(packer, add_late_positions);
    store_u32(packer->bytes + LATE_LIST_AT, (packer->size - LATE_LIST_AT - 4) / LATE_ENTRY_BYTES);
    return (has_list && add_each_table(packer, add_paces)) ||
           FAIL(error, "out of memory for %s", path);
}

bool write_builtin_paces(const TableFolder *folder, const char *path, JobQueue *queue,
                         Error *error) {
    Packer *packer = calloc(1, sizeof *packer);
    if (packer == NULL) {
        return FAIL(error, "out of memory");
    }
    packer->reader = reader_of(folder);
    const bool is_written = solve_tables(packer, folder, queue, error) &&
                            pack_tables(packer, path, error) &&
                            write_whole_file(path, write_packed, packer, error);
    free(packer);
    return is_written;
}
