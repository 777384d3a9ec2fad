// How many references to the DLL the system's loader counts. No documented function tells, so this
// reads the loader's own records, and trusts only a number that it has seen follow a reference.
#pragma once

#include <stdbool.h>

// For DllMain, under whose lock the records hold still. `image` is the DLL's handle.
void load_count_find(void *image);

// Takes a reference, for FreeLibrary to give back. False if the system refuses.
bool load_count_raise(void *image);

// Gives one back, if another is sure to remain. That is known only up to Windows 7 and in Wine,
// where the count cannot fall while we hold the loader's lock.
bool load_count_lower_unless_last(void *image);

// 0 if it is unknown.
int load_count(void);
