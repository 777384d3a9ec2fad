// A child process that is spoken to in lines, and is never waited for past a deadline.
#pragma once

#include <sys/types.h>

#include "base/error.h"
#include "base/platform.h"

typedef enum { READ_DONE, READ_ENDED, READ_LATE } ReadStatus;

typedef struct Process Process;

// `arguments` starts with the program and ends with NULL. The child's standard error is discarded.
Process *process_start(const char *const *arguments, Error *error);

#ifndef _WIN32
struct Process {
    pid_t id;
    int input;
    int output;
};

// The same, on the caller's pipes or terminal. It takes over all but the descriptor for `errors`.
Process *process_start_on(const char *const *arguments, const int input[2], const int output[2],
                          int errors, Error *error);
#endif

// A write to a child that has ended is lost; the next read tells.
void process_write(Process *process, const char *string);
ReadStatus process_read(Process *process, char *buffer, size_t *size, Micros deadline);

// Closes the child's input, gives it this long to leave, then ends it. Also frees.
void process_end(Process *process, Millis patience);

// What is left until a deadline, rounded up, for the system's calls that wait.
static inline int millis_until(Micros deadline) {
    const Millis left = (deadline - clock_micros() + 999) / 1000;
    return left < 0 ? 0 : left > INT32_MAX ? INT32_MAX : (int)left;
}
