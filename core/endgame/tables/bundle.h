// The built-in table files: whole files in memory, end to end.
#pragma once

#include "endgame/tables/file.h"

// Opens the first file of the bundle, which must be this one, and moves the bundle past it.
// The file needs no closing.
TableState bundle_open_next(ByteSpan *bundle, TableFile *file, Variant variant, Material material);
