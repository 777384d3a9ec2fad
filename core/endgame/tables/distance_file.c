#include "endgame/tables/distance_file.h"

enum { HAS_MORE = 0x80 }; // added to the grace of each pace but an entry's last

uint8_t *pack_paces(const Pace *paces, size_t count, uint8_t *out) {
    if (count == 0) {
        *out++ = NO_GRACE;
    }
    for (size_t i = 0; i < count; i++) {
        *out++ = (uint8_t)(paces[i].grace + (i + 1 < count ? HAS_MORE : 0));
        *out++ = paces[i].plies;
    }
    return out;
}

void pack_longest_win(LongestWin win, uint8_t bytes[LONGEST_WIN_BYTES]) {
    store_u32(bytes, win.index);
    store_u16(bytes + 4, (uint16_t)win.plies);
    store_u16(bytes + 6, win.is_in_second_table);
}

LongestWin unpack_longest_win(const uint8_t bytes[LONGEST_WIN_BYTES]) {
    return (LongestWin){load_u32(bytes), load_u16(bytes + 4), load_u16(bytes + 6) != 0};
}

// The graces must rise, which also limits their number.
uint32_t end_of_paces(Variant variant, ByteSpan bytes, uint32_t at) {
    if (at < bytes.size && bytes.data[at] == NO_GRACE) {
        return at + 1;
    }
    int last = NO_GRACE;
    do {
        const int grace = at + 2 <= bytes.size ? bytes.data[at] % HAS_MORE : NO_GRACE;
        if (grace <= last || grace > ended_grace(variant)) {
            return 0;
        }
        last = grace;
        at += 2;
    } while (bytes.data[at - 2] >= HAS_MORE);
    return at;
}

// False unless the bytes are just a block's entries.
static bool find_entries(Variant variant, DistancePart *block, size_t size) {
    uint32_t at = 0;
    for (int entry = 0; entry < PACE_BLOCK_ENTRIES; entry++) {
        block->starts[entry] = at;
        at = end_of_paces(variant, (ByteSpan){block->bytes, size}, at);
        if (at == 0) {
            return false;
        }
    }
    return at == size;
}

TableState distance_part_read(const TableFile *file, uint32_t number, DistancePart *part) {
    size_t size = sizeof part->bytes;
    const TableState state = table_part_read(file, number, part->bytes, &size);
    if (state != TABLE_SOUND) {
        return state;
    }
    const bool is_sound =
        number < first_late_part(file->material)    ? find_entries(file->reader.variant, part, size)
        : number < longest_win_part(file->material) ? size == LATE_BLOCK_ENTRIES / 8
                                                    : size == LONGEST_WIN_BYTES;
    return is_sound ? TABLE_SOUND : TABLE_CORRUPT;
}

Paces paces_in_block(const DistancePart *block, uint32_t entry) {
    Paces paces = {0};
    const uint8_t *bytes = &block->bytes[block->starts[entry]];
    for (bool has_more = bytes[0] != NO_GRACE; has_more; bytes += 2) {
        paces.paces[paces.count++] = (Pace){bytes[1], bytes[0] % HAS_MORE};
        has_more = bytes[0] >= HAS_MORE;
    }
    return paces;
}
