// A binary file that is one block of contents, after a magic, a version and a checksum.
#pragma once

#include "base/error.h"

enum { SEAL_SIZE = 16, MAGIC_SIZE = 8 };

typedef struct {
    const char *magic;
    uint32_t version;
    const char *kind; // for messages, such as "network"
} Seal;

// Whether these are the bytes of a whole file of that kind. The contents follow the seal.
bool seal_is_intact(const Seal *seal, const uint8_t *bytes, size_t size, const char *name,
                    Error *error);

// Replaces any file of that name only once the new one is whole.
bool write_sealed_file(const Seal *seal, const void *contents, size_t size, const char *path,
                       Error *error);
