// Which encoding a text file is in. The system does the decoding.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/platform.h"

// A choice rests on this many bytes, if the text has them.
enum { ENCODING_SAMPLE = 4096 };

// Reads a name such as "auto", "UTF-8", "utf16le", "cp1251" or "866". Changes nothing on failure.
bool parse_encoding(const char *name, Encoding *encoding, Error *error);

// What a byte order mark says, which is taken off; or else the named one; or UTF-16 if it looks so.
Encoding encoding_at_start(ByteSpan *text, Encoding named);

// UTF-8, Windows-1251 or CP866, for text from its first byte that is not ASCII.
Encoding encoding_beyond_ascii(ByteSpan text);

// The size of the first character if it is well-formed UTF-8 beyond ASCII, or else 0.
size_t utf8_sequence_size(ByteSpan text);
