// Text files as people save them, turned into UTF-8.
#pragma once

#include "base/error.h"

typedef enum {
    ENCODING_AUTO,
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_WINDOWS_1251,
    ENCODING_CP866,
} Encoding;

// Reads a name such as "auto", "UTF-8", "utf16le", "cp1251" or "866". Changes nothing on failure.
bool parse_encoding(const char *name, Encoding *encoding, Error *error);

// Start with `(Decoder){.encoding = ...}`. A byte order mark overrides that and is dropped.
// ENCODING_AUTO stays until the first byte that is not ASCII, and then becomes the best guess.
typedef struct {
    Encoding encoding;
    bool has_started;
    bool was_guessed;
} Decoder;

typedef struct {
    size_t read;
    size_t written;
} Decoded;

enum { DECODER_LOOKAHEAD = 4096, MAX_DECODED_PER_BYTE = 3 };

// Writes valid UTF-8, not terminated, with U+FFFD for what cannot be read. Unless the chunk
// `is_last`, fewer than DECODER_LOOKAHEAD bytes may be left unread: start the next chunk with them.
Decoded decode_chunk(Decoder *decoder, const void *bytes, size_t size, bool is_last, char *utf8);
