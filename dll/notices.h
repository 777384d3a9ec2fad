// Messages that wait until the host may be told of them. Any thread may use this with any lock
// held.
#pragma once

#include "base/log.h"

// Past this the oldest notice is dropped; the log has them all.
enum { MAX_WAITING_NOTICES = 32 };

typedef struct {
    char text[ERROR_TEXT_SIZE];
} Notice;

typedef struct Notices Notices;

Notices *notices_create(Log *log); // NULL when memory is short
void notices_destroy(Notices *notices);

// Logs the message at once, and keeps it.
void notices_add(Notices *notices, const char *message);

// Takes the oldest. False if none is waiting.
bool notices_take(Notices *notices, Notice *notice);
