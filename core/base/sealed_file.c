#include "base/sealed_file.h"

#include <errno.h>
#include <string.h>

#include "base/bytes.h"
#include "base/platform.h"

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

bool write_sealed_file(const Seal *seal, const void *contents, size_t size, const char *path,
                       Error *error) {
    uint8_t header[SEAL_SIZE];
    memcpy(header, seal->magic, MAGIC_SIZE);
    store_u32(header + VERSION_AT, seal->version);
    store_u32(header + CHECKSUM_AT, checksum(0, contents, size));

    char draft[PATH_SIZE];
    if (snprintf(draft, sizeof draft, "%s.part", path) >= PATH_SIZE) {
        return FAIL(error, "the path %s is too long", excerpt_of(path).text);
    }
    FILE *file = file_open(draft, "wb");
    const bool is_written = file != NULL && fwrite(header, sizeof header, 1, file) == 1 &&
                            fwrite(contents, 1, size, file) == size;
    if (file != NULL && fclose(file) == 0 && is_written && file_replace(draft, path)) {
        return true;
    }
    error_set(error, "cannot write %s: %s", path, strerror(errno));
    file_remove(draft);
    return false;
}
