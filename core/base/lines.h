// Splits bytes into lines, which end with LF, CR LF or CR, in whatever pieces the bytes come.
#pragma once

#include "base/bytes.h"
#include "base/text.h"

// Start with `(LineSplitter){.line = text_in(...)}`.
typedef struct {
    Text line;       // without its ending, and cut if it is too long
    ByteSpan unread; // set it to the next piece when `split_line` has used it up
    bool had_zero;   // a zero byte, which would hide the rest of its line, has become "?"
    bool is_whole;
    bool follows_return;
} LineSplitter;

// True once `line` is whole. Until then it holds the start, and the next call goes on from there.
bool split_line(LineSplitter *lines);

// In place of more bytes, at their end: true if `line` is a last one that had no ending.
bool split_last_line(LineSplitter *lines);
