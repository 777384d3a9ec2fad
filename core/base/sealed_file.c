#include "base/sealed_file.h"

#include <string.h>

#include "base/whole_file.h"

enum { VERSION_AT = MAGIC_SIZE, CHECKSUM_AT = VERSION_AT + 4, PARTS = 3 };

bool unseal(const Seal *seal, ByteSpan file, const char *name, Unsealed *unsealed, Error *error) {
    if (file.size < SEAL_SIZE || memcmp(file.data, seal->magic, MAGIC_SIZE) != 0) {
        return FAIL(error, "%s is not a Ganymede %s", name, seal->kind);
    }
    const uint32_t version = load_u32(file.data + VERSION_AT);
    if (version < 1 || version > seal->version) {
        return FAIL(error, "%s has %s format %u, and the newest that this release reads is %u",
                    name, seal->kind, (unsigned)version, (unsigned)seal->version);
    }
    const ByteSpan contents = bytes_after(file, SEAL_SIZE);
    *unsealed = (Unsealed){version, contents};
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

bool write_sealed_file(const Seal *seal, ByteSpan head, ByteSpan body, const char *path,
                       Error *error) {
    uint8_t header[SEAL_SIZE];
    memcpy(header, seal->magic, MAGIC_SIZE);
    store_u32(header + VERSION_AT, seal->version);
    store_u32(header + CHECKSUM_AT,
              checksum(checksum(0, head.data, head.size), body.data, body.size));
    const ByteSpan parts[PARTS] = {{header, SEAL_SIZE}, head, body};
    return write_whole_file(path, write_parts, parts, error);
}
