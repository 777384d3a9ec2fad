#include "common/console.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/platform_windows.h"
#include "common/console_relay_windows.h"

#include <shellapi.h>

// ENABLE_VIRTUAL_TERMINAL_PROCESSING, which consoles older than Windows 10 refuse.
enum { ESCAPES_MODE = 0x0004 };

enum { MOST_UTF8_PER_UNIT = 3 };

static atomic_bool was_interrupted;
static atomic_bool is_reading_keyboard;

static HANDLE handle_of(FILE *stream) {
    return GetStdHandle(stream == stdin    ? STD_INPUT_HANDLE
                        : stream == stdout ? STD_OUTPUT_HANDLE
                                           : STD_ERROR_HANDLE);
}

// The list and its strings are one block, which lasts as long as the program.
static void read_wide_arguments(int *argc, char ***argv) {
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    const size_t room = MOST_UTF8_PER_UNIT * wcslen(GetCommandLineW()) + (size_t)count;
    char **list = wide == NULL ? NULL : calloc(1, (count + 1) * sizeof *list + room);
    if (list != NULL) {
        char *strings = (char *)(list + count + 1);
        size_t used = 0;
        for (int i = 0; i < count; i++) {
            list[i] = strings + used;
            narrow(wide[i], list[i], room - used);
            used += strlen(list[i]) + 1;
        }
        *argc = count;
        *argv = list;
    }
    LocalFree(wide);
}

static void allow_escapes(FILE *stream) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode)) {
        SetConsoleMode(handle_of(stream), mode | ESCAPES_MODE);
    }
}

void console_start(int *argc, char ***argv) {
    read_wide_arguments(argc, argv);
    allow_escapes(stdout);
    allow_escapes(stderr);
    relay_start();
}

// Not `isatty`, which also says yes to NUL.
bool console_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool console_has_escapes(FILE *stream) {
    // Wine's console accepts the mode, but counts the codes as text and breaks lines inside them.
    const bool is_wine = GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != NULL;
    DWORD mode = 0;
    return !is_wine && GetConsoleMode(handle_of(stream), &mode) && (mode & ESCAPES_MODE) != 0;
}

ConsoleSize console_size(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(stdout), &screen)) {
        return (ConsoleSize){80, 24};
    }
    return (ConsoleSize){screen.dwSize.X, screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

static size_t read_keyboard(char *buffer, size_t size) {
    enum { CONTROL_Z = 0x1A, MOST_UNITS = 256 };
    wchar_t wide[MOST_UNITS];
    const DWORD room = (DWORD)min(size / sizeof *wide / MAX_RECODED_PER_BYTE, MOST_UNITS);
    DWORD units = 0;
    relay_finish_printing(); // the console edits a line from where the cursor is now
    is_reading_keyboard = true;
    const bool is_read = ReadConsoleW(handle_of(stdin), wide, room, &units, NULL);
    is_reading_keyboard = false;
    if (!is_read || was_interrupted || units == 0 || wide[0] == CONTROL_Z) {
        return 0;
    }
    const ptrdiff_t length =
        recode(ENCODING_UTF16_LE, wide, units * sizeof *wide, ENCODING_UTF8, buffer);
    return length > 0 ? (size_t)length : 0;
}

size_t console_read(char *buffer, size_t size) {
    if (was_interrupted) {
        return 0;
    }
    if (console_is_terminal(stdin)) {
        return read_keyboard(buffer, size);
    }
    DWORD count = 0;
    return ReadFile(handle_of(stdin), buffer, (DWORD)size, &count, NULL) ? count : 0;
}

static void press_enter(void) {
    const INPUT_RECORD key = {
        .EventType = KEY_EVENT,
        .Event.KeyEvent = {.bKeyDown = TRUE,
                           .wRepeatCount = 1,
                           .wVirtualKeyCode = VK_RETURN,
                           .uChar.UnicodeChar = L'\r'},
    };
    DWORD written = 0;
    WriteConsoleInputW(handle_of(stdin), &key, 1, &written);
}

// Runs on a thread of its own.
static BOOL WINAPI on_interrupt(DWORD event) {
    enum { SETTLING_MILLIS = 100, GRACE_MILLIS = 4000 };
    was_interrupted = true;
    sleep_millis(SETTLING_MILLIS);
    if (is_reading_keyboard) { // not every console ends the read by itself
        press_enter();
    }
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        sleep_millis(GRACE_MILLIS); // the window is closing, and the process ends on return
    }
    return TRUE;
}

void console_catch_interrupts(void) { SetConsoleCtrlHandler(on_interrupt, TRUE); }

bool console_was_interrupted(void) { return was_interrupted; }
