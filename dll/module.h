// What the DLL holds from its loading to its unloading, for every interface that it exports.
#pragma once

#include "base/log.h"
#include "engine.h"
#include "name.h"
#include "settings.h"

// None of the pointers is ever NULL, and all may be used from any thread.
typedef struct {
    char folder[PATH_SIZE]; // of the DLL, ending with a backslash
    Settings settings;      // from its settings file; the engine starts with them
    ModuleName name;
    Engine *engine;
    Log *log;
    Mutex *mutex; // for a front end's own state; never held while the host is called
} Module;

// For DllMain. `handle` is the DLL's own; loading fails only when memory is short.
bool module_load(void *handle);
void module_unload(void);

const Module *the_module(void);

// Notices wait until the host may be told of them. Past this many the oldest is dropped; the log
// has them all. Any thread may add or take one, with any lock held.
enum { MAX_WAITING_NOTICES = 32 };

// Logs it at once, and keeps it. It fits a Listener, and ignores the context.
void module_add_notice(void *context, const char *message);

// Takes the oldest. False if none is waiting.
bool module_take_notice(Error *notice);

// Bracket a search on a thread of the host. Entering returns how many were under way already.
int module_enter_search(void);
void module_leave_search(void);
bool module_is_searching(void);
