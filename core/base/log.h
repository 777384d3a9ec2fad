// A file that records the traffic with a host, a line at a time, with times.
// Any thread may use it at any time. A NULL log, like a closed one, records nothing.
#pragma once

#include "base/error.h"

typedef struct Log Log;

// Closed at first. NULL when memory is short.
Log *log_create(void);
void log_destroy(Log *log);

// Appends to this file from now on, or to none for "". Changes nothing on failure.
bool log_open(Log *log, const char *path, Error *error);

// Writes the seconds since the file was opened and one line, cut at 2 KB, with control characters
// as "?". The line is flushed at once, so a crash loses nothing.
void log_print(Log *log, const char *format, ...) PRINTF_LIKE(2);
