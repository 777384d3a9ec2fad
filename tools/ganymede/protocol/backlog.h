// Lines that wait for their turn, first in and first out.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct WaitingLine WaitingLine;
struct WaitingLine {
    WaitingLine *next;
    size_t size;
    char text[];
};

// Starts zeroed.
typedef struct {
    WaitingLine *first;
    WaitingLine *last;
    size_t bytes;
} Backlog;

// Keeps a copy. False when the backlog is full.
bool backlog_add(Backlog *backlog, const char *line);

// The oldest line, for the caller to free, or NULL.
WaitingLine *backlog_take(Backlog *backlog);
