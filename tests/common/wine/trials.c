// A Windows program that tries our console and our files against the ways of old Windows and of
// virus scanners. Its argument names a trial. It notes what went wrong in the file "verdict".
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/numbers.h"
#include "base/platform_windows.h"
#include "base/whole_file.h"
#include "common/console.h"

#define RUSSIAN_LINE "Лучший ход — «c3-d4»"
#define WIDE_RUSSIAN_LINE L"" RUSSIAN_LINE

static FILE *verdict;

#define EXPECT(condition) fputs((condition) ? "" : "not " #condition "\n", verdict)

// Windows 7 reports the characters that a console took, where the C library expects the bytes.
static BOOL WINAPI write_as_windows_7(HANDLE file, const void *bytes, DWORD size, DWORD *written,
                                      OVERLAPPED *place) {
    const BOOL is_written = WriteFile(file, bytes, size, written, place);
    DWORD mode = 0;
    if (is_written && GetConsoleMode(file, &mode)) {
        *written = (DWORD)MultiByteToWideChar(GetConsoleOutputCP(), 0, bytes, (int)size, NULL, 0);
    }
    return is_written;
}

// Puts that function in the C library's table of imports.
static bool imitate_windows_7(void) {
    char *base = (char *)GetModuleHandleW(L"msvcrt");
    const IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    const IMAGE_DATA_DIRECTORY table =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    uintptr_t *imports = (void *)(base + table.VirtualAddress);
    const uintptr_t real = (uintptr_t)GetProcAddress(GetModuleHandleW(L"kernel32"), "WriteFile");
    for (uintptr_t *entry = imports; entry < imports + table.Size / sizeof *entry; entry++) {
        DWORD protection = 0;
        if (*entry == real && VirtualProtect(entry, sizeof *entry, PAGE_READWRITE, &protection)) {
            *entry = (uintptr_t)write_as_windows_7;
            return true;
        }
    }
    return false;
}

// Whether the row this far above the cursor starts with the text.
static bool is_shown(int rows_above, const wchar_t *text) {
    HANDLE screen = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO info;
    wchar_t row[64] = L"";
    DWORD count = 0;
    return GetConsoleScreenBufferInfo(screen, &info) &&
           ReadConsoleOutputCharacterW(screen, row, (DWORD)wcslen(text),
                                       (COORD){0, (SHORT)(info.dwCursorPosition.Y - rows_above)},
                                       &count) &&
           wcscmp(row, text) == 0;
}

static bool is_soon_shown(int rows_above, const wchar_t *text) {
    const Millis deadline = clock_millis() + 20000;
    while (!is_shown(rows_above, text) && clock_millis() < deadline) {
        sleep_millis(10);
    }
    return is_shown(rows_above, text);
}

static void print_russian(void) {
    EXPECT(imitate_windows_7());
    EXPECT(console_is_terminal(stdout) && console_is_terminal(stderr));
    puts(RUSSIAN_LINE);
    EXPECT(fflush(stdout) == 0 && !ferror(stdout));
    fputs("ошибка\n", stderr); // with no flush
    EXPECT(is_soon_shown(1, L"ошибка") && is_shown(2, WIDE_RUSSIAN_LINE));
    EXPECT(!ferror(stderr));
}

static void print_torn_characters(void) {
    for (const char *byte = RUSSIAN_LINE "\n"; *byte != '\0'; byte++) {
        putchar(*byte);
        fflush(stdout);
        sleep_millis(25);
    }
    EXPECT(is_soon_shown(1, WIDE_RUSSIAN_LINE));
}

static void print_more_than_a_pipe_holds(void) {
    for (int i = 0; i < 5000; i++) {
        printf("%d " RUSSIAN_LINE "\r", i);
    }
    puts("\nконец");
    EXPECT(is_soon_shown(1, L"конец") && is_shown(2, L"4999 " WIDE_RUSSIAN_LINE));
    EXPECT(!ferror(stdout));
}

static void read_typed_russian(void) {
    for (const wchar_t *key = L"сохранить Ёж.pdn\r"; *key != L'\0'; key++) {
        const INPUT_RECORD press = {
            .EventType = KEY_EVENT,
            .Event.KeyEvent = {.bKeyDown = TRUE,
                               .wRepeatCount = 1,
                               .wVirtualKeyCode = *key == L'\r' ? VK_RETURN : 0,
                               .uChar.UnicodeChar = *key}};
        DWORD count = 0;
        WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &press, 1, &count);
    }
    fputs("Ваш ход: ", stdout);
    const Text *line = console_read_line();
    EXPECT(line != NULL && strcmp(line->chars, "сохранить Ёж.pdn") == 0);
    EXPECT(is_shown(1, L"Ваш ход: сохранить Ёж.pdn"));
}

static bool write_new(FILE *file, const void *unused) {
    (void)unused;
    return fputs("new", file) >= 0;
}

static void close_later(void *file) {
    sleep_millis(500);
    fclose(file);
}

static void replace_an_open_file(void) {
    FILE *held = file_open("table", "wb");
    fclose(file_open("other", "wb"));
    EXPECT(!file_replace("other", "table"));
    Thread *scanner = thread_start(close_later, held);
    EXPECT(write_whole_file("table", write_new, NULL, NULL));
    thread_join(scanner);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } TRIALS[] = {{"russian", print_russian},
                  {"torn", print_torn_characters},
                  {"much", print_more_than_a_pipe_holds},
                  {"typed", read_typed_russian},
                  {"held", replace_an_open_file}};
    const UINT code_page = GetConsoleOutputCP();
    console_start(&argc, &argv);
    verdict = file_open("verdict", "wb");
    for (int i = 0; i < COUNT_OF(TRIALS); i++) {
        if (argc == 2 && strcmp(argv[1], TRIALS[i].name) == 0) {
            TRIALS[i].run();
            EXPECT(GetConsoleOutputCP() == code_page);
            fputs("tried", verdict);
        }
    }
    return fclose(verdict) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
