#include "endgame/tables/builtin_paces.h"

static ByteSpan stream_at(ByteSpan paces, const uint8_t *offsets) {
    return (ByteSpan){paces.data + load_u32(offsets), load_u32(offsets + 4) - load_u32(offsets)};
}

bool builtin_paces_read(ByteSpan paces, Variant variant, Material table, uint32_t block,
                        DistancePart *part) {
    const uint32_t directory = load_u32(paces.data + 4 * (size_t)material_key(table));
    const uint8_t *offsets = paces.data + directory + 8 * (size_t)block;
    size_t size = sizeof part->bytes;
    if (!decompress(stream_at(paces, offsets + 4), part->bytes, &size)) {
        return false;
    }
    uint8_t *gaps = part->bytes + size;
    size_t gap_count = sizeof part->bytes - size;
    if (!decompress(stream_at(paces, offsets), gaps, &gap_count)) {
        return false;
    }
    uint32_t entry = 0;
    uint32_t start = 0;
    uint32_t next = 0;
    for (size_t i = 0; i < gap_count; i++) {
        for (const uint32_t end = entry + gaps[i]; entry < end; entry++) {
            part->starts[entry] = start;
        }
        if (gaps[i] < LONGEST_GAP) {
            start = next;
            next = end_of_paces(variant, (ByteSpan){part->bytes, size}, start);
        }
    }
    for (; entry < PACE_BLOCK_ENTRIES; entry++) {
        part->starts[entry] = start;
    }
    return true;
}

bool builtin_is_late(ByteSpan paces, const Position *position) {
    Material table;
    const uint32_t index = distance_index(position, &table);
    const uint64_t wanted = (uint64_t)material_key(table) << 32 | index;
    const uint8_t *list = paces.data + LATE_LIST_AT + 4;
    for (size_t low = 0, high = load_u32(paces.data + LATE_LIST_AT); low < high;) {
        const size_t middle = (low + high) / 2;
        const uint8_t *entry = list + middle * LATE_ENTRY_BYTES;
        const uint64_t found = (uint64_t)load_u32(entry) << 32 | load_u32(entry + 4);
        if (found == wanted) {
            return true;
        }
        low = found < wanted ? middle + 1 : low;
        high = found < wanted ? high : middle;
    }
    return false;
}
