#include "endgame/tables/bundle.h"

#include <string.h>

// A file's handle is the address of its header.
static void *open_file(const void *context, const char *name) {
    (void)name;
    return (void *)context;
}

static bool read_file(void *file, uint32_t offset, void *bytes, uint32_t size) {
    const uint8_t *contents = file;
    if ((uint64_t)offset + size > size_in_header(contents)) {
        return false;
    }
    memcpy(bytes, contents + offset, size);
    return true;
}

static void close_file(void *file) { (void)file; }

TableState bundle_open_next(ByteSpan *bundle, TableFile *file, Variant variant, Material material) {
    if (bundle->size < TABLE_HEADER_SIZE || bundle->size < size_in_header(bundle->data)) {
        return TABLE_MISSING;
    }
    const TableReader reader = {open_file, read_file, close_file, bundle->data, variant};
    *bundle = bytes_after(*bundle, size_in_header(bundle->data));
    return table_file_open(file, reader, material);
}
