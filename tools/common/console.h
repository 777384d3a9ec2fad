// The terminal, the same on every system: UTF-8 throughout, and escape codes where they work.
#pragma once

#include "base/platform.h"
#include "base/text.h"

#define STYLE_PLAIN "\x1B[0m"
#define WIPE_REST_OF_ROW "\x1B[K"
#define WIPE_ROW "\r" WIPE_REST_OF_ROW

// Makes the arguments and the console UTF-8. `run_program` calls it; a program without
// subcommands calls it first thing.
void console_start(int *argc, char ***argv);

// A stream, here and below, is one of the three standard ones.
bool console_is_terminal(FILE *stream);

// Whether the stream is a terminal that obeys escape codes, such as those that move the cursor.
bool console_has_escapes(FILE *stream);

// The same, unless the user has set NO_COLOR.
bool console_has_colour(FILE *stream);

typedef struct {
    int columns;
    int rows;
} ConsoleSize;

// Of the terminal on standard output, or 80 by 24.
ConsoleSize console_size(void);

// Waits for standard input and takes what has come. Returns 0 at its end, and once interrupted.
size_t console_read(char *buffer, size_t size);

// Room for a game of over 50,000 moves.
enum { MAX_LINE_BYTES = 1 << 20 };

// The next line of that input, without a byte order mark, or NULL. A longer one `was_cut`.
const Text *console_read_line(void);

// From now on Ctrl-C, or the closing of the terminal, only ends input and is remembered.
void console_catch_interrupts(void);
bool console_was_interrupted(void);
