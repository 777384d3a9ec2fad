// The assets that are linked into the binary: those of every game, or in a DLL of one. Nothing else
// in the core embeds a file, so a build that cannot, such as one for a web page, leaves this out
// and brings the bytes itself.
#pragma once

#include "assets.h"

Assets embedded_assets(void);

static inline ByteSpan embedded_table(Variant variant) {
    return embedded_assets().of[variant].builtin_table;
}
