// A binary file that is one block of contents, after a magic, a version and a checksum.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { FILE_HEADER_SIZE = 16, MAGIC_SIZE = 8 };

typedef struct {
    const char *magic;
    uint32_t version; // which is written; all from 1 up to it are read
    const char *kind; // for messages, such as N_("network")
} FileFormat;

typedef struct {
    uint32_t version;
    ByteSpan contents;
} FileBody;

// Fails unless these are the bytes of a whole file of that kind, which messages call `name`.
bool unpack_binary_file(const FileFormat *format, ByteSpan file, const char *name,
                        FileBody *unpacked, Error *error);

// The contents are `head`, then `body`. Replaces any file of that name only once the new one is
// whole.
bool write_binary_file(const FileFormat *format, ByteSpan head, ByteSpan body, const char *path,
                       Error *error);
