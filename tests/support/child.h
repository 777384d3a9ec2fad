// A program under test, driven through pipes as a host or a user would drive it.
// Each function fails the test if the program keeps it waiting for a minute.
#pragma once

#include "common/process.h"

typedef struct {
    Process *process;
    FILE *errors;          // a file, which never fills up and needs no reader
    size_t length;         // of `transcript`
    size_t seen;           // how much of it `child_expect` has passed
    char *transcript;      // all of standard output so far, without carriage returns
    char complaints[4096]; // the start of standard error, once the program has ended
    long peak_kilobytes;   // likewise
    char line[8192];
} Child;

Child *child_start(const char *const *command); // which ends with NULL

// The same with a terminal in place of the pipes. Its input never ends.
Child *child_start_at_terminal(const char *const *command);

void child_write(Child *child, const void *bytes, size_t size);
void child_send(Child *child, const char *format, ...) PRINTF_LIKE(2); // adds the newline

void child_interrupt(const Child *child); // as Ctrl-C does

// Passes output up to the next line that holds `part`, and returns that line.
const char *child_expect(Child *child, const char *part);

// Closes the program's input, reads the rest of its output, and returns its exit status.
int child_finish(Child *child);

// How many times the transcript holds `part`.
int child_count(const Child *child, const char *part);

// Ends the program if it is still running.
void child_free(Child *child);
