#include "eval/network.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/embed.h"
#include "base/platform.h"

EMBED_FILE(embedded_network);

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the file is the struct, little-endian");

static const uint8_t MAGIC[8] = {'G', 'A', 'N', 'Y', '-', 'N', 'E', 'T'};
enum { FORMAT_VERSION = 1, VERSION_AT = 8, CHECKSUM_AT = 12, HEADER_SIZE = 16 };
enum { FILE_SIZE = HEADER_SIZE + sizeof(Network) };

Network *network_create(void) { return pages_allocate(sizeof(Network)); }

void network_destroy(Network *network) { pages_free(network, sizeof(Network)); }

static bool parse(Network *network, const uint8_t *bytes, size_t size, const char *name,
                  Error *error) {
    if (size < HEADER_SIZE || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        return FAIL(error, "%s is not a Ganymede network", name);
    }
    if (load_u32(bytes + VERSION_AT) != FORMAT_VERSION) {
        return FAIL(error, "%s has network format %u, and this release reads format %d", name,
                    (unsigned)load_u32(bytes + VERSION_AT), FORMAT_VERSION);
    }
    if (size != FILE_SIZE ||
        checksum(0, bytes + HEADER_SIZE, sizeof *network) != load_u32(bytes + CHECKSUM_AT)) {
        return FAIL(error, "%s is damaged: its %s is wrong", name,
                    size != FILE_SIZE ? "length" : "checksum");
    }
    memcpy(network, bytes + HEADER_SIZE, sizeof *network);
    return true;
}

bool network_load(Network *network, const char *path, Error *error) {
    if (path[0] == '\0') {
        const size_t size = (uintptr_t)embedded_network_end - (uintptr_t)embedded_network_begin;
        return parse(network, embedded_network_begin, size, "the embedded network", error);
    }
    FILE *file = file_open(path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot open the network %s: %s", path, strerror(errno));
    }
    uint8_t *bytes = malloc(FILE_SIZE + 1);
    const bool loaded =
        bytes != NULL ? parse(network, bytes, fread(bytes, 1, FILE_SIZE + 1, file), path, error)
                      : FAIL(error, "no memory to read the network %s", path);
    free(bytes);
    fclose(file);
    return loaded;
}

bool network_save(const Network *network, const char *path, Error *error) {
    uint8_t header[HEADER_SIZE];
    memcpy(header, MAGIC, sizeof MAGIC);
    store_u32(header + VERSION_AT, FORMAT_VERSION);
    store_u32(header + CHECKSUM_AT, checksum(0, network, sizeof *network));
    FILE *file = file_open(path, "wb");
    const bool written = file != NULL && fwrite(header, sizeof header, 1, file) == 1 &&
                         fwrite(network, sizeof *network, 1, file) == 1;
    const bool closed = file != NULL && fclose(file) == 0;
    return (written && closed) || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}
