#include "endgame/tables/distance_files.h"

#include <stdatomic.h>
#include <stdlib.h>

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

bool distance_files_hold(const DistanceFiles *files, const Position *position) {
    const int pieces = piece_count(position);
    if (files == NULL || pieces < MIN_TABLE_PIECES || pieces > MAX_DISTANCE_PIECES ||
        position->counts[WHITE] == 0 || position->counts[BLACK] == 0 ||
        has_uncrowned_man(&position->pieces)) {
        return false;
    }
    const Material table = table_entry(&position->pieces, position->turn).material;
    return files->by_material[material_key(table)]->state == TABLE_SOUND;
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

typedef struct {
    const Slot *slot; // NULL while it holds nothing
    uint32_t number;
    DistancePart part;
} KeptPart;

struct DistanceReader {
    DistanceFiles *files;
    uint32_t count;
    KeptPart kept[];
};

DistanceReader *distance_reader_create(DistanceFiles *files, uint32_t kept_parts) {
    DistanceReader *reader = malloc(sizeof *reader + kept_parts * sizeof(KeptPart));
    if (reader != NULL) {
        reader->files = files;
        reader->count = kept_parts;
        for (uint32_t i = 0; i < kept_parts; i++) {
            reader->kept[i].slot = NULL;
        }
    }
    return reader;
}

static const DistancePart *part_of(DistanceReader *reader, Material table, uint32_t number) {
    Slot *slot = reader->files->by_material[material_key(table)];
    if (slot->state != TABLE_SOUND) {
        return NULL;
    }
    KeptPart *kept = &reader->kept[(number + (uint32_t)material_key(table)) % reader->count];
    if (kept->slot != slot || kept->number != number) {
        const TableState state = distance_part_read(&slot->file, number, &kept->part);
        kept->slot = state == TABLE_SOUND ? slot : NULL;
        kept->number = number;
        if (state != TABLE_SOUND && state != TABLE_NO_MEMORY &&
            atomic_exchange(&slot->state, state) == TABLE_SOUND) {
            slot->needs_notice = true;
        }
    }
    return kept->slot != NULL ? &kept->part : NULL;
}

bool read_paces(DistanceReader *reader, const Position *position, Paces *paces) {
    Material table;
    const uint32_t index = distance_index(position, &table);
    const DistancePart *block =
        part_of(reader, table, first_pace_part(table) + index / PACE_BLOCK_ENTRIES);
    if (block != NULL) {
        *paces = paces_in_block(block, index % PACE_BLOCK_ENTRIES);
    }
    return block != NULL;
}

bool read_is_late(DistanceReader *reader, const Position *position, bool *is_late) {
    Material table;
    const uint32_t index = distance_index(position, &table);
    const DistancePart *block =
        part_of(reader, table, first_late_part(table) + index / LATE_BLOCK_ENTRIES);
    *is_late = block != NULL && is_late_in(block->bytes, index % LATE_BLOCK_ENTRIES);
    return block != NULL;
}
