#include "eval/network.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/embed.h"
#include "base/platform.h"
#include "base/sealed_file.h"

EMBED_FILE(embedded_network);

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the file is the struct, little-endian");

static const Seal SEAL = {"GANY-NET", 1, "network"};
enum { FILE_SIZE = SEAL_SIZE + sizeof(Network) };

Network *network_create(void) { return pages_allocate(sizeof(Network)); }

void network_destroy(Network *network) { pages_free(network, sizeof(Network)); }

static bool parse(Network *network, const uint8_t *bytes, size_t size, const char *name,
                  Error *error) {
    if (!seal_is_intact(&SEAL, bytes, size, name, error)) {
        return false;
    }
    if (size != FILE_SIZE) {
        return FAIL(error, "%s is damaged: its length is wrong", name);
    }
    memcpy(network, bytes + SEAL_SIZE, sizeof *network);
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
    return write_sealed_file(&SEAL, network, sizeof *network, path, error);
}
