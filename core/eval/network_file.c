// A network's file. This alone knows the older versions, which become today's as they are read.
#include "eval/network.h"

#include <stdlib.h>
#include <string.h>

#include "base/binary_file.h"
#include "base/numbers.h"
#include "base/platform.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the file is the struct, little-endian");

static const FileFormat FORMAT = {"GANY-NET", 4, N_("network")};
enum { LONGEST_FILE = 16 << 20 };

// From version 2 on, this comes before the weights.
typedef struct {
    char game[16];
    uint32_t dimensions[4];
} Description;

static const uint32_t DIMENSIONS[] = {NETWORK_INPUTS, NETWORK_WIDTH, NETWORK_HIDDEN, NETWORK_HEADS};
static const Description OF_VERSION_1 = {"russian", {128, 256, 16, 4}};

// Versions 1 and 2 have the rows of the men and of the kings, the biases, and a head for each
// phase.
enum {
    OLD_HEADS_AT = offsetof(Weights, state_weights),
    OLD_HEAD_BYTES = offsetof(Head, doubt_weights),
    OLD_BYTES = OLD_HEADS_AT + NETWORK_PHASES * OLD_HEAD_BYTES,
};

// Every position keeps its score.
static void upgrade(Weights *weights, const uint8_t old[OLD_BYTES]) {
    memset(weights, 0, sizeof *weights);
    memcpy(weights, old, OLD_HEADS_AT);
    for (int piece = 0; piece < PIECE_INPUTS; piece++) {
        int16_t *crown = weights->crown_weights[piece];
        for (int i = 0; i < NETWORK_WIDTH; i++) {
            crown[i] = (int16_t)(crown[i] - weights->piece_weights[piece][i]);
        }
    }
    for (size_t head = 0; head < NETWORK_HEADS; head++) {
        memcpy(&weights->heads[head], old + OLD_HEADS_AT + head / HEADS_PER_PHASE * OLD_HEAD_BYTES,
               offsetof(Head, doubt_bias));
    }
}

static bool is_ours(const Description *description, Variant variant, const uint32_t *needed,
                    const char *name, Error *error) {
    char game[sizeof description->game + 1] = "";
    memcpy(game, description->game, sizeof description->game);
    if (!check_game_of_file(name, FORMAT.kind, game, variant, error)) {
        return false;
    }
    const uint32_t *its = description->dimensions;
    return memcmp(its, needed, sizeof DIMENSIONS) == 0 ||
           FAIL(error,
                "%s has the dimensions %u x %u x %u x %u, and this engine needs %u x %u x %u x %u",
                name, (unsigned)its[0], (unsigned)its[1], (unsigned)its[2], (unsigned)its[3],
                (unsigned)needed[0], (unsigned)needed[1], (unsigned)needed[2], (unsigned)needed[3]);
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
    const bool is_old = unpacked.version < 3;
    if (!is_ours(&description, network->variant, is_old ? OF_VERSION_1.dimensions : DIMENSIONS,
                 name, error)) {
        return false;
    }
    if (weights.size != (is_old ? OLD_BYTES : sizeof(Weights))) {
        return FAIL(error, "%s is damaged: its length is wrong", name);
    }
    if (is_old) {
        upgrade(&network->weights, weights.data);
    } else {
        memcpy(&network->weights, weights.data, sizeof(Weights));
    }
    int32_t *weight = &network->weights.material_weight;
    *weight = unpacked.version < 4 ? 1 : clamp_int(*weight, -1, 1);
    if (network->weights.knows_tactics == 0) {
        network_default_tactics(network);
    }
    network_refresh(network);
    return true;
}

bool network_load(Network *network, const char *path, Error *error) {
    FILE *file = file_open(path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot open the network %s: %s", path, system_error());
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
    snprintf(ours.game, sizeof ours.game, "%s", VARIANT_NAMES[network->variant]);
    memcpy(ours.dimensions, DIMENSIONS, sizeof DIMENSIONS);
    return write_binary_file(&FORMAT, (ByteSpan){(const uint8_t *)&ours, sizeof ours},
                             (ByteSpan){(const uint8_t *)&network->weights, sizeof(Weights)}, path,
                             error);
}
