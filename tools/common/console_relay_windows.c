// The C library has no stream of wide text that takes UTF-8, so the streams write to a pipe.
#include "common/console_relay_windows.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/platform_windows.h"
#include "common/console.h"

enum { STREAM_BUFFER_SIZE = 1 << 14, PIPE_SIZE = 1 << 16, PERIOD_MILLIS = 10 };

// Before Windows 8 a console refuses a write that its 64 KB heap has no room for.
enum { CHUNK_SIZE = 4096 };

typedef struct {
    void (*step)(void);
    Thread *thread;
    atomic_bool is_over;
} Routine;

static FILE *streams[2];
static int stream_count;
static HANDLE console;
static HANDLE pipe_outlet;
static Mutex *showing;

// Without a last character whose other bytes are still to come.
static DWORD whole_length(const char *bytes, DWORD size) {
    for (DWORD tail = 1; tail <= min(size, 3U); tail++) {
        const uint8_t byte = (uint8_t)bytes[size - tail];
        if (!continues_utf8((char)byte)) {
            const DWORD needed = 1U + (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
            return needed > tail ? size - tail : size;
        }
    }
    return size;
}

static bool show_chunk(void) {
    char bytes[CHUNK_SIZE];
    DWORD size = 0;
    if (!PeekNamedPipe(pipe_outlet, bytes, sizeof bytes, &size, NULL, NULL)) {
        return false;
    }
    size = whole_length(bytes, size);
    if (size == 0 || !ReadFile(pipe_outlet, bytes, size, &size, NULL)) {
        return false;
    }
    wchar_t wide[CHUNK_SIZE];
    DWORD units = (DWORD)MultiByteToWideChar(CP_UTF8, 0, bytes, (int)size, wide, CHUNK_SIZE);
    WriteConsoleW(console, wide, units, &units, NULL);
    return true;
}

static void empty_pipe(void) {
    mutex_lock(showing);
    while (show_chunk()) {
    }
    mutex_unlock(showing);
}

// Unbuffered, printf writes a byte at a time, and this C library has no line buffering.
static void flush_streams(void) {
    for (int i = 0; i < stream_count; i++) {
        fflush(streams[i]);
    }
}

// One thread cannot do both, since a flush waits while the pipe is full.
static Routine flusher = {.step = flush_streams};
static Routine emptier = {.step = empty_pipe};

static void repeat(void *argument) {
    const Routine *routine = argument;
    while (!routine->is_over) {
        sleep_millis(PERIOD_MILLIS);
        routine->step();
    }
}

static void end_routine(Routine *routine) {
    routine->is_over = true;
    if (routine->thread != NULL) {
        thread_join(routine->thread);
    }
}

void relay_finish_printing(void) {
    if (stream_count > 0) {
        flush_streams();
        empty_pipe();
    }
}

static void stop_relay(void) {
    end_routine(&flusher);
    relay_finish_printing();
    end_routine(&emptier);
}

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)
}

static void take_over(FILE *stream, DWORD standard_handle, int pipe_inlet) {
    const int kept = console_is_terminal(stream) ? _dup(_fileno(stream)) : -1;
    if (kept >= 0 && _dup2(pipe_inlet, _fileno(stream)) == 0) {
        console = handle_of(kept);
        SetStdHandle(standard_handle, console);
        setvbuf(stream, NULL, _IOFBF, STREAM_BUFFER_SIZE);
        streams[stream_count++] = stream;
    }
}

void relay_start(void) {
    int ends[2];
    if ((!console_is_terminal(stdout) && !console_is_terminal(stderr)) ||
        _pipe(ends, PIPE_SIZE, _O_BINARY | _O_NOINHERIT) != 0) {
        return;
    }
    pipe_outlet = handle_of(ends[0]);
    showing = mutex_create();
    emptier.thread = showing != NULL ? thread_start(repeat, &emptier) : NULL;
    if (emptier.thread != NULL) {
        take_over(stdout, STD_OUTPUT_HANDLE, ends[1]);
        take_over(stderr, STD_ERROR_HANDLE, ends[1]);
        flusher.thread = thread_start(repeat, &flusher);
        atexit(stop_relay);
    }
    _close(ends[1]);
}
