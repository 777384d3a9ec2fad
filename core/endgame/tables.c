#include "endgame/tables.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/block_cache.h"
#include "endgame/table_file.h"

typedef struct {
    TableFile file;
    uint32_t first_key; // blocks are numbered on from file to file, for the cache
    _Atomic TableState state;
    atomic_bool needs_notice;
} Source;

// Where the blocks of one material are.
typedef struct {
    Source *source; // NULL if no file has it
    uint32_t first_block;
} Shelf;

struct Tables {
    int pieces;
    int source_count;
    BlockCache *cache;
    Source sources[MAX_TABLE_FILES];
    Shelf shelves[MATERIAL_KEYS];
};

// Gives a sound file its shelves and its keys. Returns the next free key.
static uint32_t shelve(Tables *tables, Source *source, uint32_t key) {
    const Material material = source->file.material;
    source->first_key = key;
    tables->shelves[material_key(material_swapped(material))] =
        (Shelf){source, blocks_in_table(material)};
    tables->shelves[material_key(material)] = (Shelf){source, 0};
    tables->pieces = max_int(tables->pieces, material_pieces(material));
    return key + blocks_in_file(material);
}

// A file is missed only if some other of as many pieces or more is there.
static void note_faults(Tables *tables) {
    int pieces_present = 0;
    for (int i = tables->source_count - 1; i >= 0; i--) {
        if (tables->sources[i].state != TABLE_MISSING) {
            pieces_present = material_pieces(tables->sources[i].file.material);
            break;
        }
    }
    for (int i = 0; i < tables->source_count; i++) {
        Source *source = &tables->sources[i];
        source->needs_notice = source->state != TABLE_SOUND &&
                               material_pieces(source->file.material) <= pieces_present;
    }
}

Tables *tables_open(const char *folder, size_t cache_bytes, Interruption interruption) {
    Tables *tables = calloc(1, sizeof *tables);
    if (tables == NULL) {
        return NULL;
    }
    const FileList files = table_files(MAX_TABLE_PIECES);
    uint32_t key_count = 0;
    const Micros started = clock_micros();
    for (int i = 0; i < files.count; i++) {
        if (clock_micros() - started > NOTICEABLE_WAIT && wants_to_interrupt(interruption)) {
            tables_close(tables);
            return NULL;
        }
        Source *source = &tables->sources[tables->source_count++];
        source->state = table_file_open(&source->file, folder, files.materials[i]);
        if (source->state == TABLE_SOUND) {
            key_count = shelve(tables, source, key_count);
        }
    }
    note_faults(tables);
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
    for (int i = 0; i < tables->source_count; i++) {
        table_file_close(&tables->sources[i].file);
    }
    block_cache_destroy(tables->cache);
    free(tables);
}

int tables_pieces(const Tables *tables) { return tables->pieces; }

typedef struct {
    Source *source; // NULL if no sound file has the position
    uint32_t block;
    uint32_t entry;
} Place;

static inline Place place_of(Tables *tables, const Position *position) {
    const TableEntry entry = table_entry(&position->pieces, position->turn);
    const Shelf shelf = tables->shelves[material_key(entry.material)];
    const bool is_sound = shelf.source != NULL && shelf.source->state == TABLE_SOUND;
    return (Place){is_sound ? shelf.source : NULL, shelf.first_block + entry.index / BLOCK_ENTRIES,
                   entry.index % BLOCK_ENTRIES};
}

Outcome tables_recall(Tables *tables, const Position *position) {
    const Place place = place_of(tables, position);
    if (place.source == NULL) {
        return OUTCOME_UNKNOWN;
    }
    return block_cache_find(tables->cache, place.source->first_key + place.block, place.entry);
}

Outcome tables_read(Tables *tables, const Position *position) {
    const Place place = place_of(tables, position);
    if (place.source == NULL) {
        return OUTCOME_UNKNOWN;
    }
    Block block;
    const TableState state = table_file_read(&place.source->file, place.block, &block);
    if (state != TABLE_SOUND) {
        if (atomic_exchange(&place.source->state, state) == TABLE_SOUND) {
            place.source->needs_notice = true;
        }
        return OUTCOME_UNKNOWN;
    }
    block_cache_store(tables->cache, place.source->first_key + place.block, &block);
    return outcome_in_word(block.words[place.entry / ENTRIES_PER_WORD], place.entry);
}

static bool take_notice_of(Source *source) {
    return source->needs_notice && atomic_exchange(&source->needs_notice, false);
}

static bool name_damaged_file(Tables *tables, Text *text) {
    for (int i = 0; i < tables->source_count; i++) {
        Source *source = &tables->sources[i];
        if (source->state != TABLE_MISSING && take_notice_of(source)) {
            text_print(text, "the endgame table %s %s, and is left out",
                       table_name(source->file.material).text, table_state_text(source->state));
            return true;
        }
    }
    return false;
}

static bool name_missing_files(Tables *tables, Text *text) {
    enum { LONGEST_NOTICE = 200 }; // hosts show one short line
    int named = 0;
    for (int i = 0; i < tables->source_count; i++) {
        Source *source = &tables->sources[i];
        const size_t length = text->length + sizeof(TableName);
        if (named > 0 && (length > text->size || length > LONGEST_NOTICE)) {
            break;
        }
        if (source->state == TABLE_MISSING && take_notice_of(source)) {
            text_add(text, named++ == 0 ? "missing endgame tables: " : ", ");
            text_add(text, table_name(source->file.material).text);
        }
    }
    return named > 0;
}

bool tables_take_notice(Tables *tables, char *notice, size_t size) {
    Text text = text_in(notice, size);
    return name_damaged_file(tables, &text) || name_missing_files(tables, &text);
}
