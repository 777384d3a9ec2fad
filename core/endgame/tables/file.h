// A file of win, draw and loss tables, in either version of the format. docs/developers/tables.md
// gives them.
#pragma once

#include "base/compression.h"
#include "endgame/tables/block.h"
#include "endgame/tables/catalogue.h"

enum { TABLE_VERSION = 2, DISTANCE_VERSION = 2, TABLE_HEADER_SIZE = 24, PART_CHECKSUM_SIZE = 4 };

static inline uint32_t chunks_in_table(Material material) {
    return (uint32_t)((entry_count(material) + CHUNK_ENTRIES - 1) / CHUNK_ENTRIES);
}
static inline uint32_t chunks_in_file(Material file) {
    return chunks_in_table(file) * tables_in_file(file);
}

// Where this table's chunks start among those of its file.
static inline uint32_t first_chunk_of(Material table) {
    return is_first_table(table) ? 0 : chunks_in_table(table);
}

static inline uint32_t latest_version(FileKind kind) {
    return kind == FILE_OF_RESULTS ? TABLE_VERSION : DISTANCE_VERSION;
}

void table_header(Variant variant, Material file, FileKind kind, uint32_t version,
                  uint32_t file_size, uint8_t header[TABLE_HEADER_SIZE]);
uint32_t size_in_header(const uint8_t header[TABLE_HEADER_SIZE]);

// It covers the place of this part of the file too, so the part is refused anywhere else.
uint32_t part_checksum(Material file, uint32_t number, ByteSpan packed);

typedef enum {
    TABLE_SOUND,
    TABLE_MISSING,
    TABLE_UNREADABLE,
    TABLE_CUT,
    TABLE_OTHER_VERSION,
    TABLE_CORRUPT,
    TABLE_OLD_RULES,  // sound, and of use to the engine, but not to build on
    TABLE_NO_MEMORY,  // no fault of the file
    TABLE_OTHER_GAME, // plus the Variant that it is for
} TableState;

static inline bool is_of_other_game(TableState state) { return state >= TABLE_OTHER_GAME; }

// Such as "mkk-mm.wdl is cut short".
Error state_of_table(const char *name, TableState state);

// For each file of a folder in turn. One file of another game speaks for all.
static inline bool deserves_notice(TableState state, bool *has_other_game) {
    const bool is_repeat = *has_other_game && is_of_other_game(state);
    *has_other_game |= is_of_other_game(state);
    return state != TABLE_SOUND && state != TABLE_MISSING && !is_repeat;
}

void text_add_left_out(Text *notice, TableName name, TableState state);

typedef struct {
    TableReader reader;
    void *handle;
    Material material;
    uint32_t version;
    uint32_t size;
} TableFile;

// Checks the header and the length. Only a sound file needs closing.
TableState table_file_open_as(TableFile *file, TableReader reader, Material material,
                              FileKind kind);
static inline TableState table_file_open(TableFile *file, TableReader reader, Material material) {
    return table_file_open_as(file, reader, material, FILE_OF_RESULTS);
}
void table_file_close(TableFile *file);

// Reads, checks and inflates a part of either kind of file. `size` gives the room, and is set to
// the part's size. Safe from any thread.
TableState table_part_read(const TableFile *file, uint32_t number, uint8_t *bytes, size_t *size);

// Reads, checks and unpacks a chunk. Safe from any thread.
TableState table_file_read(const TableFile *file, uint32_t number, Chunk *chunk);

// Too large for the stack of a host's thread.
typedef struct {
    uint8_t stored[CHUNK_BLOCKS * (PART_CHECKSUM_SIZE + BLOCK_ENTRIES) + 1024];
    uint8_t runs[MAX_RUN_BYTES];
    ByteSpan parts[CHUNK_BLOCKS]; // within `stored`, after their checksums
} ReadBuffers;

// The same in buffers that the caller keeps.
TableState table_file_read_with(const TableFile *file, uint32_t number, ReadBuffers *buffers,
                                Chunk *chunk);
