// Standard input a line at a time, in memory of a fixed size.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Room for a game of over 50,000 moves.
enum { MAX_LINE_BYTES = 1 << 20 };

typedef enum { LINE_READ, LINE_TOO_LONG, LINE_END_OF_INPUT } LineStatus;

// Starts zeroed. It is too large for a stack.
typedef struct {
    char line[MAX_LINE_BYTES + 1];
    char chunk[1 << 14];
    size_t chunk_next;
    size_t chunk_end;
    bool follows_return;
} LineReader;

// Fills `reader->line`, without its ending (LF, CR LF or CR) or a byte order mark.
LineStatus read_line(LineReader *reader);
