#include "endgame/tables/tables.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/tables/block_cache.h"
#include "endgame/tables/bundle.h"

// There is one for each file that is looked for.
typedef struct {
    TableFile file; // a slice is open only while it is read, since there are thousands
    bool is_builtin;
    uint32_t first_key;       // blocks are numbered on from file to file, for the cache
    _Atomic TableState state; // of the file on disk, which a built-in one does not need
    atomic_bool needs_notice;
} Slot;

// Where the chunks of one table are.
typedef struct {
    Slot *slot; // NULL if no file has it
    uint32_t first_chunk;
} TableStart;

enum { RANK_KEYS = MAN_RANKS + 1, SLICE_KEYS = RANK_KEYS * RANK_KEYS };

typedef struct {
    ReadBuffers buffers;
    Chunk chunk;
} Scratch;

// Most of this is never touched.
struct Tables {
    size_t size;
    int pieces;
    BlockCache *cache;
    DistanceFiles *distances;
    uint32_t key_count;
    int slot_count;
    // The heap would hand so large a block back to the system after every read.
    atomic_bool is_scratch_taken;
    Scratch scratch;
    TableStart starts[SLICE_KEYS][MATERIAL_KEYS];
    Slot slots[];
};

static TableStart *start_of(Tables *tables, Material table) {
    const int ranks = table.mover.rear_rank * RANK_KEYS + table.waiter.rear_rank;
    return &tables->starts[ranks][material_key(table)];
}

static bool is_slice(Material file) { return file.mover.rear_rank + file.waiter.rear_rank > 0; }

// Notes where a sound file's tables start, and numbers its blocks.
static void add_file(Tables *tables, Slot *slot) {
    const Material file = slot->file.material;
    slot->first_key = tables->key_count;
    *start_of(tables, material_swapped(file)) = (TableStart){slot, chunks_in_table(file)};
    *start_of(tables, file) = (TableStart){slot, 0};
    tables->pieces = max_int(tables->pieces, material_pieces(file));
    tables->key_count += chunks_in_file(file) * CHUNK_BLOCKS;
}

static void open_slot(Slot *slot, ByteSpan *builtin, TableReader reader, Material file) {
    slot->file = (TableFile){reader, .material = file};
    slot->state = is_slice(file) ? TABLE_SOUND : table_file_open(&slot->file, reader, file);
    TableFile in_memory;
    slot->is_builtin = bundle_open_next(builtin, &in_memory, reader.variant, file) == TABLE_SOUND;
    if (slot->is_builtin) {
        table_file_close(&slot->file);
        slot->file = in_memory;
    }
}

static bool is_usable(const Slot *slot) { return slot->is_builtin || slot->state == TABLE_SOUND; }

// A file cannot have been built without smaller ones, nor a slice without the kings alone.
static bool may_exist(Material file, int pieces_present) {
    const int pieces = material_pieces(file);
    return pieces <= MIN_TABLE_PIECES + 1 || pieces <= pieces_present + !is_slice(file);
}

static bool open_files(Tables *tables, ByteSpan builtin, TableReader reader,
                       Interruption interruption) {
    int pieces_present = 0;
    const Micros started = clock_micros();
    for (Material file = {0};
         next_table_file(&file, MAX_TABLE_PIECES) && may_exist(file, pieces_present);) {
        if (clock_micros() - started > NOTICEABLE_WAIT && wants_to_interrupt(interruption)) {
            return false;
        }
        Slot *slot = &tables->slots[tables->slot_count++];
        open_slot(slot, &builtin, reader, file);
        if (is_usable(slot)) {
            add_file(tables, slot);
        }
        if (slot->state != TABLE_MISSING && !is_of_other_game(slot->state)) {
            pieces_present = material_pieces(file);
        }
    }
    // A file is missed only if some other of as many pieces or more is there. Few have all of
    // eight.
    bool has_other_game = false;
    for (Slot *slot = tables->slots; slot < tables->slots + tables->slot_count; slot++) {
        const bool is_missed = !slot->is_builtin && material_pieces(slot->file.material) <=
                                                        min_int(pieces_present, SLICED_PIECES - 1);
        slot->needs_notice = slot->state == TABLE_MISSING
                                 ? is_missed
                                 : deserves_notice(slot->state, &has_other_game);
    }
    return true;
}

Tables *tables_open(ByteSpan builtin_files, TableReader reader, size_t cache_bytes,
                    Interruption interruption) {
    const size_t size = sizeof(Tables) + table_file_count(MAX_TABLE_PIECES) * sizeof(Slot);
    Tables *tables = pages_allocate(size);
    if (tables == NULL) {
        return NULL;
    }
    tables->size = size;
    if (open_files(tables, builtin_files, reader, interruption)) {
        tables->distances = distance_files_open(reader, interruption);
    }
    if (tables->distances != NULL) {
        tables->cache = block_cache_create(cache_bytes, tables->key_count);
    }
    if (tables->cache == NULL) {
        tables_close(tables);
        return NULL;
    }
    return tables;
}

void tables_close(Tables *tables) {
    if (tables == NULL) {
        return;
    }
    for (int i = 0; i < tables->slot_count; i++) {
        table_file_close(&tables->slots[i].file);
    }
    distance_files_close(tables->distances);
    block_cache_destroy(tables->cache);
    pages_free(tables, tables->size);
}

int tables_pieces(const Tables *tables) { return tables != NULL ? tables->pieces : 0; }

size_t tables_cache_bytes(const Tables *tables) {
    return tables != NULL ? block_cache_bytes(tables->cache) : 0;
}

DistanceFiles *tables_distances(const Tables *tables) {
    return tables != NULL ? tables->distances : NULL;
}

static TableState read_slice(const TableFile *closed, uint32_t number, Scratch *scratch) {
    TableFile file;
    TableState state = table_file_open(&file, closed->reader, closed->material);
    state = state == TABLE_SOUND
                ? table_file_read_with(&file, number, &scratch->buffers, &scratch->chunk)
                : state;
    table_file_close(&file);
    return state;
}

static bool read_chunk(Slot *slot, uint32_t number, Scratch *scratch) {
    const TableState state =
        is_slice(slot->file.material)
            ? read_slice(&slot->file, number, scratch)
            : table_file_read_with(&slot->file, number, &scratch->buffers, &scratch->chunk);
    if (state != TABLE_SOUND && state != TABLE_NO_MEMORY &&
        atomic_exchange(&slot->state, state) == TABLE_SOUND) {
        slot->needs_notice = state != TABLE_MISSING;
    }
    return state == TABLE_SOUND;
}

typedef struct {
    Slot *slot; // NULL if no sound file has the entry
    uint32_t chunk;
    uint32_t entry;
} Address;

static inline Address address_of_entry(Tables *tables, TableEntry entry) {
    const TableStart start = *start_of(tables, entry.material);
    const bool is_sound = start.slot != NULL && is_usable(start.slot);
    return (Address){is_sound ? start.slot : NULL,
                     start.first_chunk + (uint32_t)(entry.index / CHUNK_ENTRIES),
                     (uint32_t)(entry.index % CHUNK_ENTRIES)};
}

static inline Address address_of(Tables *tables, const Position *position) {
    if (piece_count(position) < SLICED_PIECES) {
        return address_of_entry(tables, table_entry(&position->pieces, position->turn));
    }
    return max_int(position->counts[WHITE], position->counts[BLACK]) <= MAX_FORCE_PIECES
               ? address_of_entry(tables, slice_entry(&position->pieces, position->turn))
               : (Address){0};
}

static uint32_t first_key_at(Address address) {
    return address.slot->first_key + address.chunk * CHUNK_BLOCKS;
}

static Outcome read_through(Tables *tables, Address address, Scratch *scratch) {
    if (!read_chunk(address.slot, address.chunk, scratch)) {
        return OUTCOME_UNKNOWN;
    }
    block_cache_store(tables->cache, first_key_at(address), &scratch->chunk);
    return outcome_in_chunk(&scratch->chunk, address.entry);
}

static Outcome read_at(Tables *tables, Address address) {
    if (!atomic_exchange(&tables->is_scratch_taken, true)) {
        const Outcome outcome = read_through(tables, address, &tables->scratch);
        tables->is_scratch_taken = false;
        return outcome;
    }
    Scratch *own = malloc(sizeof *own);
    const Outcome outcome = own != NULL ? read_through(tables, address, own) : OUTCOME_UNKNOWN;
    free(own);
    return outcome;
}

Outcome tables_recall(Tables *tables, const Position *position) {
    const Address address = address_of(tables, position);
    if (address.slot == NULL) {
        return OUTCOME_UNKNOWN;
    }
    const uint32_t key = first_key_at(address) + address.entry / BLOCK_ENTRIES;
    const Outcome outcome = block_cache_find(tables->cache, key, address.entry % BLOCK_ENTRIES);
    return outcome == OUTCOME_UNKNOWN && address.slot->is_builtin ? read_at(tables, address)
                                                                  : outcome;
}

Outcome tables_read(Tables *tables, const Position *position) {
    const Address address = address_of(tables, position);
    return address.slot != NULL ? read_at(tables, address) : OUTCOME_UNKNOWN;
}

static bool take_notice_of(Slot *slot) {
    return slot->needs_notice && atomic_exchange(&slot->needs_notice, false);
}

static bool name_damaged_file(Tables *tables, Text *text) {
    for (int i = 0; i < tables->slot_count; i++) {
        Slot *slot = &tables->slots[i];
        if (slot->state != TABLE_MISSING && take_notice_of(slot)) {
            text_add_left_out(text, table_name(slot->file.material), slot->state);
            return true;
        }
    }
    return false;
}

static bool name_missing_files(Tables *tables, Text *text) {
    enum { LONGEST_NOTICE = 200 }; // hosts show one short line
    int named = 0;
    for (int i = 0; i < tables->slot_count; i++) {
        Slot *slot = &tables->slots[i];
        const size_t length = text->length + sizeof(TableName);
        if (named > 0 && (length > text->size || length > LONGEST_NOTICE)) {
            break;
        }
        if (slot->state == TABLE_MISSING && take_notice_of(slot)) {
            text_add(text, named++ == 0 ? _("missing endgame tables: ") : ", ");
            text_add(text, table_name(slot->file.material).text);
        }
    }
    return named > 0;
}

bool tables_take_notice(Tables *tables, char *notice, size_t size) {
    Text text = text_in(notice, size);
    return tables != NULL && (name_damaged_file(tables, &text) ||
                              distance_files_take_notice(tables->distances, &text) ||
                              name_missing_files(tables, &text));
}
