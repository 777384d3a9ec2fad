// For code that calls Windows itself.
#pragma once

#include <windows.h>

#include "base/platform.h"

// Between UTF-8 and wide text. What does not fit leaves an empty string, and sets errno.
bool widen(const char *utf8, wchar_t wide[PATH_SIZE]);
bool narrow(const wchar_t *wide, char *utf8, size_t size);

bool module_path(HMODULE module, char path[PATH_SIZE]);
