#include "eval/network.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/binary_file.h"
#include "base/platform.h"
#include "rules/variant.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the file is the struct, little-endian");

static const FileFormat FORMAT = {"GANY-NET", 2, "network"};
enum { LONGEST_FILE = 16 << 20 };

// From version 2 on, this comes before the weights.
typedef struct {
    char game[16];
    uint32_t dimensions[4];
} Description;

static const uint32_t DIMENSIONS[] = {NETWORK_INPUTS, NETWORK_WIDTH, NETWORK_HIDDEN,
                                      NETWORK_PHASES};
static const Description OF_VERSION_1 = {"russian", {128, 256, 16, 4}};

Network *network_create(void) { return pages_allocate(sizeof(Network)); }

void network_destroy(Network *network) { pages_free(network, sizeof(Network)); }

static bool is_ours(const Description *description, const char *name, Error *error) {
    char game[sizeof description->game + 1] = "";
    memcpy(game, description->game, sizeof description->game);
    if (strcmp(game, VARIANT.name) != 0) {
        return FAIL(error, "%s is a network for the game \"%s\", and this engine plays \"%s\"",
                    name, excerpt_of(game).text, VARIANT.name);
    }
    const uint32_t *its = description->dimensions;
    return memcmp(its, DIMENSIONS, sizeof DIMENSIONS) == 0 ||
           FAIL(error,
                "%s has the dimensions %u x %u x %u x %u, and this engine needs %d x %d x %d x %d",
                name, (unsigned)its[0], (unsigned)its[1], (unsigned)its[2], (unsigned)its[3],
                NETWORK_INPUTS, NETWORK_WIDTH, NETWORK_HIDDEN, NETWORK_PHASES);
}

bool network_parse(Network *network, ByteSpan file, const char *name, Error *error) {
    FileBody unpacked;
    if (!unpack_binary_file(&FORMAT, file, name, &unpacked, error)) {
        return false;
    }
    ByteSpan weights = unpacked.contents;
    Description description = OF_VERSION_1;
    if (unpacked.version >= 2 && weights.size >= sizeof description) {
        memcpy(&description, weights.data, sizeof description);
        weights = bytes_after(weights, sizeof description);
    }
    if (!is_ours(&description, name, error)) {
        return false;
    }
    if (weights.size != sizeof *network) {
        return FAIL(error, "%s is damaged: its length is wrong", name);
    }
    memcpy(network, weights.data, sizeof *network);
    return true;
}

bool network_load(Network *network, const char *path, Error *error) {
    FILE *file = file_open(path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot open the network %s: %s", path, strerror(errno));
    }
    uint8_t *bytes = malloc(LONGEST_FILE + 1);
    const size_t size = bytes != NULL ? fread(bytes, 1, LONGEST_FILE + 1, file) : 0;
    const bool is_loaded = bytes == NULL ? FAIL(error, "no memory to read the network %s", path)
                           : size > LONGEST_FILE
                               ? FAIL(error, "%s is not a Ganymede network: it is over %d MB", path,
                                      LONGEST_FILE >> 20)
                               : network_parse(network, (ByteSpan){bytes, size}, path, error);
    free(bytes);
    fclose(file);
    return is_loaded;
}

bool network_save(const Network *network, const char *path, Error *error) {
    Description ours = {0};
    snprintf(ours.game, sizeof ours.game, "%s", VARIANT.name);
    memcpy(ours.dimensions, DIMENSIONS, sizeof DIMENSIONS);
    return write_binary_file(&FORMAT, (ByteSpan){(const uint8_t *)&ours, sizeof ours},
                             (ByteSpan){(const uint8_t *)network, sizeof *network}, path, error);
}
