// What the DLL holds from its loading to its unloading, for every interface that it exports.
#pragma once

#include "base/log.h"
#include "engine.h"
#include "notices.h"
#include "settings.h"

// None of the pointers is ever NULL, and all may be used from any thread.
typedef struct {
    char folder[PATH_SIZE]; // of the DLL, ending with a backslash
    Settings settings;      // from Ganymede.ini; the engine starts with them
    Engine *engine;
    Log *log;
    Notices *notices;
    Mutex *mutex; // for a front end's own state; never held while the host is called
} Module;

// For DllMain. `handle` is the DLL's own; loading fails only when memory is short.
bool module_load(void *handle);
void module_unload(void);

const Module *the_module(void);

// Bracket a search on a thread of the host. Entering returns how many were under way already.
int module_enter_search(void);
void module_leave_search(void);
bool module_is_searching(void);
