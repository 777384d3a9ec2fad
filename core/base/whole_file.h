// Writing a file so that an interruption or a full disk leaves the old one as it was.
#pragma once

#include <stdio.h>

#include "base/error.h"

enum { RENAMING_PATIENCE_MILLIS = 10000 };

// Has `fill` write a draft, PATH.ID.part, which takes the place of `path` only when it is whole.
// No other program shares the draft. If a whole draft cannot be renamed within that time, it stays,
// and the error names it.
bool write_whole_file(const char *path, bool (*fill)(FILE *file, const void *context),
                      const void *context, Error *error);
