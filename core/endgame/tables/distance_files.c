#include "endgame/tables/distance_files.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "endgame/tables/builtin_paces.h"
#include "endgame/tables/tables.h"

typedef struct {
    TableFile file;
    _Atomic TableState state;
    atomic_bool needs_notice;
} Slot;

struct DistanceFiles {
    Slot *by_material[MATERIAL_KEYS];
    int count;
    Slot slots[];
};

DistanceFiles *distance_files_open(TableReader reader, Interruption interruption) {
    const size_t count = (size_t)table_file_count(MAX_DISTANCE_PIECES);
    DistanceFiles *files = calloc(1, sizeof *files + count * sizeof(Slot));
    const Micros started = clock_micros();
    bool has_other_game = false;
    for (Material file = {0}; files != NULL && next_table_file(&file, MAX_DISTANCE_PIECES);) {
        if (clock_micros() - started > NOTICEABLE_WAIT && wants_to_interrupt(interruption)) {
            distance_files_close(files);
            return NULL;
        }
        Slot *slot = &files->slots[files->count++];
        slot->state = table_file_open_as(&slot->file, reader, file, FILE_OF_DISTANCES);
        slot->needs_notice = deserves_notice(slot->state, &has_other_game);
        files->by_material[material_key(file)] = slot;
        files->by_material[material_key(material_swapped(file))] = slot;
    }
    return files;
}

void distance_files_close(DistanceFiles *files) {
    for (int i = 0; files != NULL && i < files->count; i++) {
        table_file_close(&files->slots[i].file);
    }
    free(files);
}

DistanceSource distance_source(const DistanceFiles *files, ByteSpan builtin_paces,
                               const Position *position) {
    const int pieces = piece_count(position);
    if (pieces > MAX_DISTANCE_PIECES || position->counts[WHITE] == 0 ||
        position->counts[BLACK] == 0 || has_uncrowned_man(&position->pieces)) {
        return SOURCE_NONE;
    }
    const Material table = table_entry(&position->pieces, position->turn).material;
    const Slot *slot = files != NULL ? files->by_material[material_key(table)] : NULL;
    const bool has_file = slot != NULL && slot->state == TABLE_SOUND;
    return has_file && !has_old_rules(&slot->file)                   ? SOURCE_FILE
           : pieces <= BUILTIN_FILE_PIECES && builtin_paces.size > 0 ? SOURCE_BUILTIN
           : has_file                                                ? SOURCE_OLD_FILE
                                                                     : SOURCE_NONE;
}

bool distance_files_take_notice(DistanceFiles *files, Text *notice) {
    for (int i = 0; files != NULL && i < files->count; i++) {
        Slot *slot = &files->slots[i];
        if (slot->needs_notice && atomic_exchange(&slot->needs_notice, false)) {
            text_add_left_out(notice, table_name_as(slot->file.material, FILE_OF_DISTANCES),
                              slot->state);
            return true;
        }
    }
    return false;
}

enum { NO_TABLE = -1 };

typedef struct {
    int table; // its material key, or NO_TABLE
    DistanceSource source;
    uint32_t number;
    DistancePart part;
} KeptPart;

struct DistanceReader {
    DistanceFiles *files;
    ByteSpan builtin_paces;
    uint32_t count;
    KeptPart kept[];
};

DistanceReader *distance_reader_create(DistanceFiles *files, ByteSpan builtin_paces,
                                       uint32_t kept_parts) {
    DistanceReader *reader = malloc(sizeof *reader + kept_parts * sizeof(KeptPart));
    if (reader != NULL) {
        reader->files = files;
        reader->builtin_paces = builtin_paces;
        reader->count = kept_parts;
        for (uint32_t i = 0; i < kept_parts; i++) {
            reader->kept[i].table = NO_TABLE;
        }
    }
    return reader;
}

static bool read_from_file(Slot *slot, uint32_t number, DistancePart *part) {
    const TableState state = distance_part_read(&slot->file, number, part);
    if (state != TABLE_SOUND && state != TABLE_NO_MEMORY &&
        atomic_exchange(&slot->state, state) == TABLE_SOUND) {
        slot->needs_notice = true;
    }
    return state == TABLE_SOUND;
}

static const DistancePart *part_of(DistanceReader *reader, DistanceSource source, Variant variant,
                                   Material table, uint32_t number) {
    if (source == SOURCE_NONE) {
        return NULL;
    }
    const int key = material_key(table);
    KeptPart *kept = &reader->kept[(number + (uint32_t)key) % reader->count];
    if (kept->table != key || kept->source != source || kept->number != number) {
        const bool is_read =
            source == SOURCE_BUILTIN
                ? builtin_paces_read(reader->builtin_paces, variant, table, number, &kept->part)
                : read_from_file(reader->files->by_material[key], number, &kept->part);
        kept->table = is_read ? key : NO_TABLE;
        kept->source = source;
        kept->number = number;
    }
    return kept->table != NO_TABLE ? &kept->part : NULL;
}

bool read_paces(DistanceReader *reader, const Position *position, Paces *paces) {
    const DistanceSource source = distance_source(reader->files, reader->builtin_paces, position);
    Material table;
    const uint32_t index = distance_index(position, &table);
    const uint32_t first = source == SOURCE_BUILTIN ? 0 : first_pace_part(table);
    const DistancePart *block =
        part_of(reader, source, position->variant, table, first + index / PACE_BLOCK_ENTRIES);
    if (block != NULL) {
        *paces = paces_in_block(block, index % PACE_BLOCK_ENTRIES);
    }
    return block != NULL;
}

bool read_is_late(DistanceReader *reader, const Position *position, bool *is_late) {
    const DistanceSource source = distance_source(reader->files, reader->builtin_paces, position);
    if (source == SOURCE_BUILTIN) {
        *is_late = builtin_is_late(reader->builtin_paces, position);
        return true;
    }
    Material table;
    const uint32_t index = distance_index(position, &table);
    const DistancePart *block = part_of(reader, source, position->variant, table,
                                        first_late_part(table) + index / LATE_BLOCK_ENTRIES);
    *is_late = block != NULL && is_late_in(block->bytes, index % LATE_BLOCK_ENTRIES);
    return block != NULL;
}
