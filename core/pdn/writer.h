// Writes PDN 3.0 in UTF-8.
#pragma once

#include <stdio.h>

#include "notation/square_text.h"
#include "pdn/record.h"

// Writes one game and the blank line after it, and flushes. Whatever tags and comments hold, they
// stay text. As the standard asks, the result is in its tag and the moves end with "*".
// False if the file refused it or the record lacked memory.
bool pdn_write(FILE *file, const PdnGame *game, SquareStyle style);
