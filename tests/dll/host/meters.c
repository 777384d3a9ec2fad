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
