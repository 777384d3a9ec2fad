// A text file, decoded to UTF-8 a chunk at a time.
#pragma once

#include <stdio.h>

#include "base/encoding.h"

enum { TEXT_STREAM_CHUNK = 1 << 16 };

// The file is opened in binary mode. This is too large for a small stack.
typedef struct {
    FILE *file;
    Decoder decoder;
    size_t held;
    uint8_t bytes[TEXT_STREAM_CHUNK];
    char text[TEXT_STREAM_CHUNK * MAX_DECODED_PER_BYTE + 1];
} TextStream;

void text_stream_start(TextStream *stream, FILE *file, Encoding encoding);

// Puts the next whole characters into `text`, terminated, and returns their length in bytes.
// That is 0 at the end of the file, or after an error that `ferror` tells.
size_t text_stream_read(TextStream *stream);
