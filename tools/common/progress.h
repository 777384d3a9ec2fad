// Progress of a long job on standard error: a bar at a terminal, an occasional line in a log.
#pragma once

#include "base/platform.h"

typedef struct {
    const char *label;
    int64_t total;
    Millis started;
    Millis last_shown;
    bool is_terminal;
} Progress;

// The label is translated.
Progress progress_start(const char *label, int64_t total);

// Cheap to call often, from one thread at a time. `detail` follows the figures.
void progress_show(Progress *progress, int64_t done, const char *detail);
void progress_finish(Progress *progress, int64_t done, const char *detail);
