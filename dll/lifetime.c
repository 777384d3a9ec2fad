// While there are long calls we hold a reference to the DLL, so that the host's FreeLibrary returns
// at once and unloads nothing. Ours may then be the last, and code cannot return from unloading
// itself: a thread of our own, the keeper, gives it back as it exits.
#include "lifetime.h"

#include <stdatomic.h>
#include <windows.h>

#include "base/numbers.h"
#include "load_count.h"

typedef struct {
    HANDLE thread;
    HANDLE dismissal; // an event, which the thread closes
} Keeper;

static const DWORD SEVERAL_THREADS = MAXDWORD;

static struct {
    HMODULE image;
    Engine *engine;
    HANDLE unloading; // an event
    atomic_int calls;
    _Atomic(DWORD) caller; // of every call so far: a thread, SEVERAL_THREADS, or 0

    Mutex *mutex;       // over changes to what follows
    atomic_int holders; // the long calls that share the keeper's reference
    Keeper keeper;
} lifetime;

bool lifetime_begin(void *image, Engine *engine) {
    lifetime.image = image;
    lifetime.engine = engine;
    lifetime.unloading = CreateEventW(NULL, TRUE, FALSE, NULL);
    lifetime.mutex = mutex_create();
    load_count_find(image);
    return lifetime.unloading != NULL && lifetime.mutex != NULL;
}

bool host_has_let_go(void) { return lifetime.holders > 0 && load_count() == 1; }

static DWORD WINAPI keep(void *dismissal) {
    enum { PERIOD = 20 };
    while (WaitForSingleObject(dismissal, PERIOD) == WAIT_TIMEOUT) {
        if (host_has_let_go()) {
            engine_stop(lifetime.engine);
        }
    }
    CloseHandle(dismissal);
    FreeLibraryAndExitThread(lifetime.image, 0);
}

static bool start_keeper(Keeper *keeper) {
    enum { STACK_SIZE = 256 * 1024 };
    if (WaitForSingleObject(lifetime.unloading, 0) != WAIT_TIMEOUT ||
        !load_count_raise(lifetime.image)) {
        return false;
    }
    keeper->dismissal = CreateEventW(NULL, TRUE, FALSE, NULL);
    if (keeper->dismissal != NULL) {
        keeper->thread = CreateThread(NULL, STACK_SIZE, keep, keeper->dismissal,
                                      STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
        if (keeper->thread != NULL) {
            SetThreadPriority(keeper->thread, THREAD_PRIORITY_HIGHEST); // a move waits for its end
            return true;
        }
        CloseHandle(keeper->dismissal);
    }
    FreeLibrary(lifetime.image);
    return false;
}

// Waits for the reference to go, so that a FreeLibrary after the call unloads us there and then.
static void dismiss(Keeper keeper) {
    enum { PATIENCE = 1000 }; // the keeper needs the loader's lock, which our caller may hold
    const HANDLE ends[] = {keeper.thread, lifetime.unloading};
    SetEvent(keeper.dismissal);
    WaitForMultipleObjects(COUNT_OF(ends), ends, FALSE, PATIENCE);
    CloseHandle(keeper.thread);
}

static bool hold_image(void) {
    mutex_lock(lifetime.mutex);
    const bool is_held = lifetime.holders > 0 || start_keeper(&lifetime.keeper);
    lifetime.holders += is_held;
    mutex_unlock(lifetime.mutex);
    return is_held;
}

static void release_image(void) {
    mutex_lock(lifetime.mutex);
    const bool is_last = --lifetime.holders == 0;
    const Keeper keeper = lifetime.keeper;
    mutex_unlock(lifetime.mutex);
    if (is_last) {
        dismiss(keeper);
    }
}

bool lifetime_enter(bool is_long) {
    lifetime.calls++;
    DWORD caller = 0;
    if (!atomic_compare_exchange_strong(&lifetime.caller, &caller, GetCurrentThreadId()) &&
        caller != GetCurrentThreadId()) {
        lifetime.caller = SEVERAL_THREADS;
    }
    return is_long && hold_image();
}

void lifetime_leave(const bool *holds_image) {
    if (*holds_image) {
        release_image();
    }
    lifetime.calls--;
}

static void wait_for_calls(void) {
    enum {
        PATIENCE = 10000,       // the host may have killed a thread in mid-call
        LAST_INSTRUCTIONS = 50, // a call that has left has yet to return from its export
    };
    const Millis deadline = clock_millis() + PATIENCE;
    while (lifetime.calls > 0 && clock_millis() < deadline) {
        engine_stop(lifetime.engine); // a search is here if the system had no thread for a keeper
        sleep_millis(1);
    }
    if (lifetime.caller != 0 && lifetime.caller != GetCurrentThreadId()) {
        sleep_millis(LAST_INSTRUCTIONS);
    }
}

void lifetime_end(void) {
    if (lifetime.unloading != NULL) {
        SetEvent(lifetime.unloading);
        wait_for_calls();
        CloseHandle(lifetime.unloading);
    }
    mutex_destroy(lifetime.mutex);
}
