#include "endgame/tables/tables.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/tables/block_cache.h"
#include "endgame/tables/file.h"

// There is one for each file that could exist.
typedef struct {
    TableFile file;
    uint32_t first_key; // blocks are numbered on from file to file, for the cache
    _Atomic TableState state;
    atomic_bool needs_notice;
} Slot;

// Where the blocks of one material are.
typedef struct {
    Slot *slot; // NULL if no file has it
    uint32_t first_block;
} TableStart;

struct Tables {
    int pieces;
    BlockCache *cache;
    Slot slots[MAX_TABLE_FILES];
    TableStart starts[MATERIAL_KEYS];
};

// Notes where a sound file's tables start, and numbers its blocks. Returns the next free key.
static uint32_t add_file(Tables *tables, Slot *slot, uint32_t key) {
    const Material material = slot->file.material;
    slot->first_key = key;
    tables->starts[material_key(material_swapped(material))] =
        (TableStart){slot, blocks_in_table(material)};
    tables->starts[material_key(material)] = (TableStart){slot, 0};
    tables->pieces = max_int(tables->pieces, material_pieces(material));
    return key + blocks_in_file(material);
}

Tables *tables_open(TableReader reader, size_t cache_bytes, Interruption interruption) {
    Tables *tables = calloc(1, sizeof *tables);
    if (tables == NULL) {
        return NULL;
    }
    const FileList files = table_files(MAX_TABLE_PIECES);
    uint32_t key_count = 0;
    int pieces_present = 0;
    const Micros started = clock_micros();
    for (int i = 0; i < files.count; i++) {
        if (clock_micros() - started > NOTICEABLE_WAIT && wants_to_interrupt(interruption)) {
            tables_close(tables);
            return NULL;
        }
        Slot *slot = &tables->slots[i];
        slot->state = table_file_open(&slot->file, reader, files.materials[i]);
        if (slot->state == TABLE_SOUND) {
            key_count = add_file(tables, slot, key_count);
        }
        if (slot->state != TABLE_MISSING) {
            pieces_present = material_pieces(files.materials[i]);
        }
    }
    // A file is missed only if some other of as many pieces or more is there.
    for (int i = 0; i < files.count; i++) {
        tables->slots[i].needs_notice = tables->slots[i].state != TABLE_SOUND &&
                                        material_pieces(files.materials[i]) <= pieces_present;
    }
    tables->cache = block_cache_create(cache_bytes, key_count);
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
    for (int i = 0; i < MAX_TABLE_FILES; i++) {
        table_file_close(&tables->slots[i].file);
    }
    block_cache_destroy(tables->cache);
    free(tables);
}

int tables_pieces(const Tables *tables) { return tables != NULL ? tables->pieces : 0; }

typedef struct {
    Slot *slot; // NULL if no sound file has the position
    uint32_t block;
    uint32_t entry;
} Address;

static inline Address address_of(Tables *tables, const Position *position) {
    const TableEntry entry = table_entry(&position->pieces, position->turn);
    const TableStart start = tables->starts[material_key(entry.material)];
    const bool is_sound = start.slot != NULL && start.slot->state == TABLE_SOUND;
    return (Address){is_sound ? start.slot : NULL, start.first_block + entry.index / BLOCK_ENTRIES,
                     entry.index % BLOCK_ENTRIES};
}

Outcome tables_recall(Tables *tables, const Position *position) {
    const Address address = address_of(tables, position);
    if (address.slot == NULL) {
        return OUTCOME_UNKNOWN;
    }
    return block_cache_find(tables->cache, address.slot->first_key + address.block, address.entry);
}

Outcome tables_read(Tables *tables, const Position *position) {
    const Address address = address_of(tables, position);
    if (address.slot == NULL) {
        return OUTCOME_UNKNOWN;
    }
    Block block;
    const TableState state = table_file_read(&address.slot->file, address.block, &block);
    if (state != TABLE_SOUND) {
        if (atomic_exchange(&address.slot->state, state) == TABLE_SOUND) {
            address.slot->needs_notice = true;
        }
        return OUTCOME_UNKNOWN;
    }
    block_cache_store(tables->cache, address.slot->first_key + address.block, &block);
    return outcome_in_word(block.words[address.entry / ENTRIES_PER_WORD], address.entry);
}

static bool take_notice_of(Slot *slot) {
    return slot->needs_notice && atomic_exchange(&slot->needs_notice, false);
}

static bool name_damaged_file(Tables *tables, Text *text) {
    for (int i = 0; i < MAX_TABLE_FILES; i++) {
        Slot *slot = &tables->slots[i];
        if (slot->state != TABLE_MISSING && take_notice_of(slot)) {
            text_print(text, "the endgame table %s %s, and is left out",
                       table_name(slot->file.material).text, table_state_text(slot->state));
            return true;
        }
    }
    return false;
}

static bool name_missing_files(Tables *tables, Text *text) {
    enum { LONGEST_NOTICE = 200 }; // hosts show one short line
    int named = 0;
    for (int i = 0; i < MAX_TABLE_FILES; i++) {
        Slot *slot = &tables->slots[i];
        const size_t length = text->length + sizeof(TableName);
        if (named > 0 && (length > text->size || length > LONGEST_NOTICE)) {
            break;
        }
        if (slot->state == TABLE_MISSING && take_notice_of(slot)) {
            text_add(text, named++ == 0 ? "missing endgame tables: " : ", ");
            text_add(text, table_name(slot->file.material).text);
        }
    }
    return named > 0;
}

bool tables_take_notice(Tables *tables, char *notice, size_t size) {
    Text text = text_in(notice, size);
    return tables != NULL &&
           (name_damaged_file(tables, &text) || name_missing_files(tables, &text));
}
