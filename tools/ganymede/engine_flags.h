// How every command that searches gets its engine and takes the engine's options.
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
