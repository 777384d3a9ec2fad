// A file of win, draw and loss tables: one material, with either side to move.
// docs/table-making.md gives the format.
#pragma once

#include "base/error.h"
#include "endgame/tables/block.h"
#include "endgame/tables/material.h"

enum {
    MIN_TABLE_PIECES = 5,
    MAX_TABLE_FILES = 59,
    TABLE_HEADER_SIZE = 24,
    BLOCK_CHECKSUM_SIZE = 4,
};

// A file goes by the material of its first table, in which the stronger side moves.
typedef struct {
    int count;
    Material materials[MAX_TABLE_FILES];
} FileList;

// The files of up to this many pieces, each after all that it depends on.
FileList table_files(int max_pieces);

// Such as "mkk-mm.wdl", for a man and two kings against two men.
typedef struct {
    char text[16];
} TableName;

TableName table_name(Material material);

// With equal forces, one table serves both sides.
static inline int tables_in_file(Material material) {
    return force_key(material.mover) == force_key(material.waiter) ? 1 : 2;
}
static inline uint32_t blocks_in_table(Material material) {
    return (entry_count(material) + BLOCK_ENTRIES - 1) / BLOCK_ENTRIES;
}
static inline uint32_t blocks_in_file(Material material) {
    return blocks_in_table(material) * tables_in_file(material);
}

void table_header(Material material, uint32_t file_size, uint8_t header[TABLE_HEADER_SIZE]);

// It covers the block's place too, so a block is refused anywhere else.
uint32_t block_checksum(Material material, uint32_t number, const uint8_t *packed, size_t size);

typedef enum {
    TABLE_SOUND,
    TABLE_MISSING,
    TABLE_UNREADABLE,
    TABLE_CUT,
    TABLE_OTHER_VERSION,
    TABLE_CORRUPT,
} TableState;

// Words that follow a file's name, such as "is cut short".
const char *table_state_text(TableState state);

typedef struct {
    TableReader reader;
    void *handle;
    Material material;
    uint32_t size;
} TableFile;

// Checks the header and the length. Only a sound file needs closing.
TableState table_file_open(TableFile *file, TableReader reader, Material material);
void table_file_close(TableFile *file);

// Reads, checks and unpacks a block. Safe from any thread.
TableState table_file_read(const TableFile *file, uint32_t number, Block *block);
