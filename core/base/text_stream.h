// A text file, decoded to UTF-8 a chunk at a time.
#pragma once

#include <stdio.h>

#include "base/encoding.h"

// Start with `(Decoder){.encoding = ...}`. A byte order mark overrides that and is dropped.
// ENCODING_AUTO stays until the first byte that is not ASCII, and then becomes the best guess.
typedef struct {
    Encoding encoding;
    bool has_started;
    bool was_guessed;
    const char *failure; // why the text ended early, or NULL
} Decoder;

// Takes bytes and returns the size of their UTF-8, which is not terminated, and has U+FFFD for what
// cannot be read. Unless the chunk `is_last`, its end is left: start the next chunk with that.
size_t decode_chunk(Decoder *decoder, ByteSpan *bytes, bool is_last, char *utf8);

enum { TEXT_STREAM_CHUNK = 1 << 16 };

// The file is opened in binary mode. This is too large for a small stack.
typedef struct {
    FILE *file;
    Decoder decoder;
    size_t held;
    uint8_t bytes[TEXT_STREAM_CHUNK];
    char text[TEXT_STREAM_CHUNK * MAX_RECODED_PER_BYTE + 1];
} TextStream;

void text_stream_start(TextStream *stream, FILE *file, Encoding encoding);

// Puts the next whole characters into `text`, terminated, and returns their length in bytes.
// That is 0 at the end of the file, or after an error that `ferror` or the decoder tells.
size_t text_stream_read(TextStream *stream);
