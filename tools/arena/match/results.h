// A match's results on disk: a tab-separated table under a few "#" lines that identify the match.
#pragma once

#include <stdio.h>

#include "common/match/tally.h"

// What makes a match the same match, as lines of text.
typedef enum {
    LABEL_FIRST,
    LABEL_SECOND,
    LABEL_FIRST_SETUP,
    LABEL_SECOND_SETUP,
    LABEL_TERMS
} Label;
enum { LABEL_COUNT = LABEL_TERMS + 1, LABEL_SIZE = 2048 };

// Starts zeroed.
typedef struct {
    char labels[LABEL_COUNT][LABEL_SIZE];
    Tally tally;
} Results;

// Adds a file's games, and counts in `repeats` those that had a result already. It takes the file's
// labels if there are none yet, and otherwise fails unless they agree. A last line that was cut
// short is passed over.
bool results_read(Results *results, const char *path, int *repeats, Error *error);

// Reads the file if there is one, then replaces it in one step with all the games now known.
bool results_sync(Results *results, const char *path, Error *error);

// Appends one game's row to the file that was opened at `path`, and flushes.
bool results_append(FILE *file, const char *path, int number, Result result, Error *error);
