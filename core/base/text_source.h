// Text in UTF-8 that comes a piece at a time, from wherever its bytes are kept and decoded.
#pragma once

#include <stdio.h>

typedef struct {
    // Returns how many bytes it gave, and 0 at the end. The last character may go on in the next.
    size_t (*read)(void *context, char *utf8, size_t room);
    void *context;
} TextSource;

static inline size_t read_utf8_file(void *file, char *utf8, size_t room) {
    return fread(utf8, 1, room, file);
}

// The file is open in binary mode, and stays the caller's.
static inline TextSource utf8_source(FILE *file) { return (TextSource){read_utf8_file, file}; }
