// The libraries that turn bytes into text: iconv and uchardet, or Windows' own.
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

typedef struct {
    char text[48];
} EncodingName;

// For text that is not Unicode. Empty if the library cannot tell.
EncodingName guess_encoding(ByteSpan sample);

typedef struct Decoder Decoder;

// NULL if the system knows no such encoding.
Decoder *decoder_create(const char *encoding);
void decoder_destroy(Decoder *decoder);

typedef struct {
    size_t size;
    bool has_lost; // U+FFFD stands for bytes that mean nothing in the encoding
} Decoded;

// Takes as many whole characters as fit, as UTF-8. A cut one is left, unless these bytes are the
// last.
Decoded decode(Decoder *decoder, ByteSpan *bytes, bool are_last, char *utf8, size_t room);
