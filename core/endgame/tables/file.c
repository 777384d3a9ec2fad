#include "endgame/tables/file.h"

#include <errno.h>
#include <string.h>

#include "base/bytes.h"

static const uint8_t MAGIC[8] = {'G', 'a', 'n', 'y', 'W', 'D', 'L', 0x1A};

enum { FORMAT_VERSION = 1 };
enum { VERSION_AT = 8, MATERIAL_AT = 12, SIZE_AT = 16, CHECKSUM_AT = 20 }; // in the header

static bool mover_is_stronger(Material material) {
    const int lead = force_pieces(material.mover) - force_pieces(material.waiter);
    return lead > 0 || (lead == 0 && material.mover.kings >= material.waiter.kings);
}

FileList table_files(int max_pieces) {
    FileList files = {0};
    for (int pieces = MIN_TABLE_PIECES; pieces <= max_pieces; pieces++) {
        const MaterialList list = materials_of(pieces);
        for (int i = 0; i < list.count; i++) {
            if (mover_is_stronger(list.materials[i])) {
                files.materials[files.count++] = list.materials[i];
            }
        }
    }
    return files;
}

static void add_force(Text *text, Force force) {
    for (int i = 0; i < force_pieces(force); i++) {
        text_add_char(text, i < force.men ? 'm' : 'k');
    }
}

TableName table_name(Material material) {
    TableName name;
    Text text = text_in(name.text, sizeof name.text);
    add_force(&text, material.mover);
    text_add_char(&text, '-');
    add_force(&text, material.waiter);
    text_add(&text, ".wdl");
    return name;
}

static void store_material(uint8_t bytes[4], Material material) {
    bytes[0] = (uint8_t)material.mover.men;
    bytes[1] = (uint8_t)material.mover.kings;
    bytes[2] = (uint8_t)material.waiter.men;
    bytes[3] = (uint8_t)material.waiter.kings;
}

void table_header(Material material, uint32_t file_size, uint8_t header[TABLE_HEADER_SIZE]) {
    memcpy(header, MAGIC, sizeof MAGIC);
    store_u32(header + VERSION_AT, FORMAT_VERSION);
    store_material(header + MATERIAL_AT, material);
    store_u32(header + SIZE_AT, file_size);
    store_u32(header + CHECKSUM_AT, checksum(0, header, CHECKSUM_AT));
}

uint32_t block_checksum(Material material, uint32_t number, const uint8_t *packed, size_t size) {
    uint8_t place[8];
    store_material(place, material);
    store_u32(place + 4, number);
    return checksum(checksum(0, place, sizeof place), packed, size);
}

const char *table_state_text(TableState state) {
    static const char *const TEXTS[] = {
        [TABLE_SOUND] = "is sound",
        [TABLE_MISSING] = "is missing",
        [TABLE_UNREADABLE] = "cannot be read",
        [TABLE_CUT] = "is cut short",
        [TABLE_OTHER_VERSION] = "is in another version of the format",
        [TABLE_CORRUPT] = "is corrupt",
    };
    return TEXTS[state];
}

static TableState read_header(TableFile *file) {
    uint8_t header[TABLE_HEADER_SIZE];
    if (!file->reader.read(file->handle, 0, header, sizeof header)) {
        return TABLE_CUT;
    }
    if (memcmp(header, MAGIC, sizeof MAGIC) == 0 &&
        load_u32(header + VERSION_AT) != FORMAT_VERSION) {
        return TABLE_OTHER_VERSION;
    }
    file->size = load_u32(header + SIZE_AT);
    uint8_t expected[TABLE_HEADER_SIZE];
    table_header(file->material, file->size, expected);
    if (memcmp(header, expected, sizeof header) != 0) {
        return TABLE_CORRUPT;
    }
    uint8_t last = 0;
    return file->reader.read(file->handle, file->size - 1, &last, 1) ? TABLE_SOUND : TABLE_CUT;
}

TableState table_file_open(TableFile *file, TableReader reader, Material material) {
    *file = (TableFile){reader, reader.open(reader.context, table_name(material).text),
                        .material = material};
    if (file->handle == NULL) {
        return errno == ENOENT || errno == ENOTDIR ? TABLE_MISSING : TABLE_UNREADABLE;
    }
    const TableState state = read_header(file);
    if (state != TABLE_SOUND) {
        table_file_close(file);
    }
    return state;
}

void table_file_close(TableFile *file) {
    if (file->handle != NULL) {
        file->reader.close(file->handle);
        file->handle = NULL;
    }
}

// The directory stays on disk, where the system caches it at no cost to our memory limit.
TableState table_file_read(const TableFile *file, uint32_t number, Block *block) {
    uint8_t ends[8];
    if (!file->reader.read(file->handle, TABLE_HEADER_SIZE + 4 * number, ends, sizeof ends)) {
        return TABLE_UNREADABLE;
    }
    const uint32_t start = load_u32(ends);
    const uint32_t end = load_u32(ends + 4);
    uint8_t bytes[BLOCK_CHECKSUM_SIZE + MAX_PACKED_BLOCK];
    if (start > end || end > file->size || end - start < BLOCK_CHECKSUM_SIZE ||
        end - start > sizeof bytes) {
        return TABLE_CORRUPT;
    }
    if (!file->reader.read(file->handle, start, bytes, end - start)) {
        return TABLE_UNREADABLE;
    }
    const uint8_t *packed = bytes + BLOCK_CHECKSUM_SIZE;
    const size_t size = end - start - BLOCK_CHECKSUM_SIZE;
    const bool is_sound = load_u32(bytes) == block_checksum(file->material, number, packed, size) &&
                          block_unpack(packed, size, block);
    return is_sound ? TABLE_SOUND : TABLE_CORRUPT;
}
