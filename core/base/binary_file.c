#include "base/binary_file.h"

#include <string.h>

#include "base/whole_file.h"

enum { VERSION_AT = MAGIC_SIZE, CHECKSUM_AT = VERSION_AT + 4, PARTS = 3 };

bool unpack_binary_file(const FileFormat *format, ByteSpan file, const char *name,
                        FileBody *unpacked, Error *error) {
    if (file.size < FILE_HEADER_SIZE || memcmp(file.data, format->magic, MAGIC_SIZE) != 0) {
        return FAIL(error, "%s is not a Ganymede %s", name, _(format->kind));
    }
    const uint32_t version = load_u32(file.data + VERSION_AT);
    if (version < 1 || version > format->version) {
        return FAIL(error, "%s has %s format %u, and the newest that this release reads is %u",
                    name, _(format->kind), (unsigned)version, (unsigned)format->version);
    }
    const ByteSpan contents = bytes_after(file, FILE_HEADER_SIZE);
    *unpacked = (FileBody){version, contents};
    return checksum(0, contents.data, contents.size) == load_u32(file.data + CHECKSUM_AT) ||
           FAIL(error, "%s is damaged: its checksum is wrong", name);
}

static bool write_parts(FILE *file, const void *context) {
    const ByteSpan *parts = context;
    for (const ByteSpan *part = parts; part < parts + PARTS; part++) {
        if (part->size > 0 && fwrite(part->data, part->size, 1, file) != 1) {
            return false;
        }
    }
    return true;
}

bool write_binary_file(const FileFormat *format, ByteSpan head, ByteSpan body, const char *path,
                       Error *error) {
    uint8_t header[FILE_HEADER_SIZE];
    memcpy(header, format->magic, MAGIC_SIZE);
    store_u32(header + VERSION_AT, format->version);
    store_u32(header + CHECKSUM_AT,
              checksum(checksum(0, head.data, head.size), body.data, body.size));
    const ByteSpan parts[PARTS] = {{header, FILE_HEADER_SIZE}, head, body};
    return write_whole_file(path, write_parts, parts, error);
}
