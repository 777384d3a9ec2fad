#include "meters.h"

#include "host.h"

static Millis millis_in(FILETIME time) {
    return (Millis)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 10000;
}

Millis work_millis(void) {
    FILETIME unused;
    FILETIME kernel;
    FILETIME user;
    CHECK(GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user));
    return millis_in(kernel) + millis_in(user);
}

static bool meters_waits;
static atomic_int waited_micros;

static DWORD waited_since(Micros start, DWORD result) {
    waited_micros += (int)(clock_micros() - start);
    return result;
}

static void WINAPI metered_sleep(DWORD millis) {
    const Micros start = clock_micros();
    Sleep(millis);
    waited_since(start, 0);
}

static DWORD WINAPI metered_wait(HANDLE object, DWORD millis) {
    const Micros start = clock_micros();
    return waited_since(start, WaitForSingleObject(object, millis));
}

static DWORD WINAPI metered_waits(DWORD count, const HANDLE *objects, BOOL all, DWORD millis) {
    const Micros start = clock_micros();
    return waited_since(start, WaitForMultipleObjects(count, objects, all, millis));
}

static DWORD WINAPI metered_signal(HANDLE signal, HANDLE object, DWORD millis, BOOL is_alertable) {
    const Micros start = clock_micros();
    return waited_since(start, SignalObjectAndWait(signal, object, millis, is_alertable));
}

// A free lock is not timed, since the machine might take the processor away just then.
static void WINAPI metered_lock(CRITICAL_SECTION *section) {
    if (!TryEnterCriticalSection(section)) {
        const Micros start = clock_micros();
        EnterCriticalSection(section);
        waited_since(start, 0);
    }
}

static void replace_import(const char *name, void (*function)(void)) {
    void (**slot)(void) = import_slot(name);
    DWORD protection = 0;
    CHECK(slot != NULL && VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &protection));
    *slot = function;
    CHECK(VirtualProtect(slot, sizeof *slot, protection, &protection));
}

void meter_waits(void) {
    replace_import("Sleep", (void (*)(void))metered_sleep);
    replace_import("WaitForSingleObject", (void (*)(void))metered_wait);
    replace_import("WaitForMultipleObjects", (void (*)(void))metered_waits);
    replace_import("SignalObjectAndWait", (void (*)(void))metered_signal);
    replace_import("EnterCriticalSection", (void (*)(void))metered_lock);
    meters_waits = true;
}

Millis waited_millis(void) {
    CHECK(meters_waits);
    return waited_micros / 1000;
}

static atomic_int started;
static atomic_int running;

static void NTAPI count_thread(void *image, DWORD reason, void *reserved) {
    (void)image;
    (void)reserved;
    started += reason == DLL_THREAD_ATTACH;
    running += (reason == DLL_THREAD_ATTACH) - (reason == DLL_THREAD_DETACH);
}

// The loader calls what is in this section on each thread that starts or ends, however short-lived.
__attribute__((section(".CRT$XLF"), used)) static PIMAGE_TLS_CALLBACK thread_hook = count_thread;

int threads_started(void) { return started; }

int threads_running(void) { return running; }
