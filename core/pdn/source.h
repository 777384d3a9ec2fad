// A window that slides over a text file of any size, so that tokens can be scanned in memory.
#pragma once

#include "base/text_source.h"
#include "pdn/token.h"

enum {
    SOURCE_LOOKAHEAD = 2 * PDN_MAX_TOKEN + 1024,
    SOURCE_CHUNK = 1 << 16,
    SOURCE_WINDOW = 2 * SOURCE_LOOKAHEAD + SOURCE_CHUNK,
};

// Every line ends with '\n', and control characters, the DOS end mark among them, become spaces.
typedef struct {
    const char *next;
    int64_t line; // of `next`, from 1
    char *end;
    bool is_exhausted;
    bool follows_return;
    TextSource text;
    char window[SOURCE_WINDOW + 1];
} Source;

void source_start(Source *source, TextSource text);

// Moves past spaces and commas, and counts the line ends before it, up to two. This and
// `source_discard` may move the window, which ends the life of every span.
int source_skip_spaces(Source *source);

void source_advance(Source *source, const char *to);

// Drops the rest of a token that is too long: past its closer, or up to a line with a tag.
void source_discard(Source *source, char closer);
