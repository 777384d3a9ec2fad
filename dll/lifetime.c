// While there are long calls we hold a reference to the DLL, so that the host's FreeLibrary returns
// at once and unloads nothing. Ours may then be the last, and code cannot return from unloading
// itself: unless another is sure to remain, a thread that runs none of our code gives it back.
#include "lifetime.h"

#include <stdatomic.h>
#include <windows.h>

#include "base/numbers.h"
#include "load_count.h"

static const DWORD SEVERAL_THREADS = MAXDWORD;

static struct {
    HMODULE image;
    Engine *engine;
    HANDLE unloading;         // an event
    atomic_bool is_unloading; // the same, to be read without a system call
    atomic_int calls;
    _Atomic(DWORD) caller; // of every call so far: a thread, SEVERAL_THREADS, or 0

    Mutex *mutex;       // over changes to what follows
    atomic_int holders; // the long calls that share our reference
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

static bool hold_image(void) {
    mutex_lock(lifetime.mutex);
    const bool is_held =
        lifetime.holders > 0 || (!lifetime.is_unloading && load_count_raise(lifetime.image));
    lifetime.holders += is_held;
    mutex_unlock(lifetime.mutex);
    return is_held;
}

// Waits for the reference to go, so that a FreeLibrary after the call unloads us there and then.
// If the system refuses a thread, the DLL stays loaded.
static void release_on_a_thread(void) {
    enum {
        STACK_SIZE = 256 * 1024,
        PATIENCE = 1000, // the thread needs the loader's lock, which our caller may hold
    };
    HANDLE thread =
        CreateThread(NULL, STACK_SIZE, (LPTHREAD_START_ROUTINE)(void (*)(void))FreeLibrary,
                     lifetime.image, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread != NULL) {
        SetThreadPriority(thread, THREAD_PRIORITY_HIGHEST); // a move waits for its end
        const HANDLE ends[] = {thread, lifetime.unloading};
        WaitForMultipleObjects(COUNT_OF(ends), ends, FALSE, PATIENCE);
        CloseHandle(thread);
    }
}

static void release_image(void) {
    mutex_lock(lifetime.mutex);
    const bool is_last = --lifetime.holders == 0;
    mutex_unlock(lifetime.mutex);
    // Under Wine a thread takes milliseconds, which would lose fast games on time.
    if (is_last && !load_count_lower_unless_last(lifetime.image)) {
        release_on_a_thread();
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
        engine_stop(lifetime.engine); // a search is here if it could take no reference
        sleep_millis(1);
    }
    if (lifetime.caller != 0 && lifetime.caller != GetCurrentThreadId()) {
        sleep_millis(LAST_INSTRUCTIONS);
    }
}

void lifetime_end(void) {
    if (lifetime.unloading != NULL) {
        lifetime.is_unloading = true;
        SetEvent(lifetime.unloading);
        wait_for_calls();
        CloseHandle(lifetime.unloading);
    }
    mutex_destroy(lifetime.mutex);
}
