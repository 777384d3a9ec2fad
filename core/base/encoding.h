// What a file's bytes leave in no doubt about its encoding. Any guess is a library's to make.
#pragma once

#include "base/bytes.h"
#include "base/platform.h"

// As iconv and browsers know it. NULL for ENCODING_AUTO and ENCODING_SYSTEM.
const char *encoding_name(Encoding encoding);

// Takes the mark off and returns what it says, or ENCODING_AUTO if there is none.
Encoding take_byte_order_mark(ByteSpan *text);

// Whether the text is well-formed UTF-8. Of a sample, the last character may be cut.
bool is_utf8(ByteSpan text, bool is_whole);

// Whether a file with no byte order mark has zeros near its start, as pictures and archives do.
bool starts_as_binary(ByteSpan file);
