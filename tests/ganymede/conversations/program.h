// The built `ganymede`: this build's, or under Wine that of the preset in GANYMEDE_PRESET.
#pragma once

#include "support/scratch.h"
#include "support/testing.h"

// Unless the condition holds, there is no such test: see `reference_test`.
#define CONVERSATION_IF(condition, test)                                                           \
    { (condition) ? #test : NULL, test, enter_scratch, leave_scratch, NULL }
#define CONVERSATION(test) CONVERSATION_IF(true, test)
#define REFERENCE_CONVERSATION(test) CONVERSATION_IF(has_reference_data(), test)

// Under Wine, Ctrl-C comes through a console, and the limits and the memory are Wine's own.
#define NATIVE_CONVERSATION(test) CONVERSATION_IF(!is_under_wine(), test)

bool is_under_wine(void);

// Starts the program with these arguments, and ends the one that was started before.
#define START(...) start_program((const char *const[]){__VA_ARGS__, NULL})
Child *start_program(const char *const *arguments);

// The same on a disk that is full when a file has this many bytes. Not under Wine.
#define START_WITH_ROOM(bytes, ...) start_with_room(bytes, (const char *const[]){__VA_ARGS__, NULL})
Child *start_with_room(long bytes, const char *const *arguments);

// As START, but gives it all of its input and expects it to succeed without a complaint.
#define RUN(input, ...) run_program_on(input, (const char *const[]){__VA_ARGS__, NULL})
Child *run_program_on(const char *input, const char *const *arguments);

// Expects a failure that says `cause` on standard error, and nothing on standard output.
#define EXPECT_REFUSAL(cause, ...) expect_refusal(cause, (const char *const[]){__VA_ARGS__, NULL})
void expect_refusal(const char *cause, const char *const *arguments);
