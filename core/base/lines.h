// Splits bytes into lines, which end with LF, CR LF or CR, in whatever pieces the bytes come.
#pragma once

#include "base/bytes.h"
#include "base/text.h"

// Start with `(LineSplitter){.line = text_in(...)}`.
typedef struct {
    Text line; // without its ending, and cut if it is too long
    ByteSpan unread;
    bool had_zero; // a zero byte, which would hide the rest of its line, has become "?"
    bool is_whole;
    bool follows_return;
} LineSplitter;

// True once `line` is whole. Until then it holds the start, and it needs more bytes.
bool split_line(LineSplitter *lines);

// The next piece. An empty one is the end, which ends a last line too. False if none was begun.
bool give_bytes(LineSplitter *lines, const void *bytes, size_t size);
