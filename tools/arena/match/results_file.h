// Results on disk: a tab-separated table under a few "#" lines that identify the match.
#pragma once

#include "arena/match/results.h"

// Adds a file's games, and counts in `repeats` those that had a result already. It takes the file's
// labels if there are none yet, and otherwise fails unless they agree. A last line that was cut
// short is passed over.
bool results_read(Results *results, const char *path, int *repeats, Error *error);

// Reads the file if there is one, then replaces it in one step with all the games now known.
bool results_sync(Results *results, const char *path, Error *error);

// Appends one game's row to the file that was opened at `path`, and flushes.
bool results_append(FILE *file, const char *path, int number, Result result, Error *error);
