// What several commands make of their arguments: an engine, a time, a position.
#pragma once

#include "common/command.h"
#include "engine.h"

// The entry for a command's table of flags.
Flag engine_option_flag(FlagValues *settings);

// An engine with these "NAME=VALUE" settings. Unless they say otherwise it uses a folder named
// "tables" beside the program, or else in the current folder. NULL on failure.
Engine *engine_from_flags(const FlagValues *settings, Error *error);

// A listener's `on_notice` that warns on standard error.
void print_engine_notice(void *context, const char *text);

// Prints notices in that way, and stops the search after Ctrl-C (see `console_catch_interrupts`)
// or once nobody reads the output.
Listener terminal_listener(void);

// Reads a real number, multiplies it by `scale` and rounds it. Huge values stop far from overflow.
bool parse_scaled(const char *string, int scale, int64_t *scaled);

// Reads the value of a flag that gives a time in seconds, above zero.
bool parse_seconds_flag(const char *name, const char *value, Millis *millis, Error *error);

// NULL is the usual start. Warns on standard error of what it had to assume.
bool read_typed_position(const char *string, Position *position, Error *error);
