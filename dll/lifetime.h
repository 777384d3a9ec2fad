// Keeps the DLL's code in memory under the calls that are running it, for a host that calls
// FreeLibrary without waiting for them.
#pragma once

#include "engine.h"

// For DllMain. `image` is the DLL's handle.
bool lifetime_begin(void *image, Engine *engine);
void lifetime_end(void); // returns when no call is left

// Every export starts with one of these, which lasts to the end of its block. An unload waits for a
// brief call, under the loader's lock. So a call is long if it may need that lock, as a thread does
// to start and to end, or if it calls the host, who may be waiting for the thread that unloads.
#define GUARD_BRIEF_CALL() GUARD_CALL(false)
#define GUARD_LONG_CALL() GUARD_CALL(true)

// The host has called FreeLibrary, and only a long call keeps us loaded. It is not to be called
// back, and a search is to stop.
bool host_has_let_go(void);

#define GUARD_CALL(is_long)                                                                        \
    __attribute__((cleanup(lifetime_leave), unused)) const bool holds_image =                      \
        lifetime_enter(is_long)
bool lifetime_enter(bool is_long);
void lifetime_leave(const bool *holds_image);
