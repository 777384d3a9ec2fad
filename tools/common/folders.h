// Folders, by their paths in UTF-8.
#pragma once

#include "base/platform.h"

// The folder that holds the running program, without a final separator.
bool program_folder(char path[PATH_SIZE]);

bool is_folder(const char *path);
