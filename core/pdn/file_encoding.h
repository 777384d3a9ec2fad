// The encodings that our own PDN is in, which must never depend on a detector's luck.
#pragma once

#include "base/encoding.h"

// For a sample of a file with no byte order mark. ENCODING_AUTO if a library has to guess.
Encoding evident_encoding(ByteSpan sample, bool is_whole);
