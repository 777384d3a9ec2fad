#include "base/sealed_file.h"

#include <string.h>

#include "base/bytes.h"
#include "base/whole_file.h"

enum { VERSION_AT = MAGIC_SIZE, CHECKSUM_AT = VERSION_AT + 4 };

bool seal_is_intact(const Seal *seal, const uint8_t *bytes, size_t size, const char *name,
                    Error *error) {
    if (size < SEAL_SIZE || memcmp(bytes, seal->magic, MAGIC_SIZE) != 0) {
        return FAIL(error, "%s is not a Ganymede %s", name, seal->kind);
    }
    if (load_u32(bytes + VERSION_AT) != seal->version) {
        return FAIL(error, "%s has %s format %u, and this release reads format %u", name,
                    seal->kind, (unsigned)load_u32(bytes + VERSION_AT), (unsigned)seal->version);
    }
    return checksum(0, bytes + SEAL_SIZE, size - SEAL_SIZE) == load_u32(bytes + CHECKSUM_AT) ||
           FAIL(error, "%s is damaged: its checksum is wrong", name);
}

typedef struct {
    uint8_t header[SEAL_SIZE];
    const void *contents;
    size_t size;
} Sealed;

static bool write_sealed(FILE *file, const void *context) {
    const Sealed *sealed = context;
    return fwrite(sealed->header, SEAL_SIZE, 1, file) == 1 &&
           fwrite(sealed->contents, 1, sealed->size, file) == sealed->size;
}

bool write_sealed_file(const Seal *seal, const void *contents, size_t size, const char *path,
                       Error *error) {
    Sealed sealed = {.contents = contents, .size = size};
    memcpy(sealed.header, seal->magic, MAGIC_SIZE);
    store_u32(sealed.header + VERSION_AT, seal->version);
    store_u32(sealed.header + CHECKSUM_AT, checksum(0, contents, size));
    return write_whole_file(path, write_sealed, &sealed, error);
}
