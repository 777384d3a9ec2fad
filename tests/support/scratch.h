// A folder for a test's own files and programs.
#pragma once

#include "support/child.h"

// A cmocka set-up and tear-down, of a test or of a group. The folder is empty at first, and is the
// current one. It goes, with its program, even if the test fails.
int enter_scratch(void **state);
int leave_scratch(void **state);

// Starts a program there, and frees the one that was started before.
Child *start_in_scratch(const char *const *command);

void write_file(const char *path, const char *text);

// How many files match a pattern such as "*.part".
int count_files(const char *pattern);

// The start of a file, without carriage returns, until the next call.
const char *contents_of(const char *path);
