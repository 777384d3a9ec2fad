#include "ganymede/desktop/desktop.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <wchar.h>

#include "base/platform_windows.h"
#include "common/console.h"

#include <shellapi.h>

const char *desktop_language(void) {
    enum { PART_SIZE = 9 };
    static char name[2 * PART_SIZE];
    const LCID locale = MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT);
    const int size = GetLocaleInfoA(locale, LOCALE_SISO639LANGNAME, name, PART_SIZE);
    if (size > 0 && GetLocaleInfoA(locale, LOCALE_SISO3166CTRYNAME, name + size, PART_SIZE) > 0) {
        name[size - 1] = '_';
    }
    return name;
}

typedef BOOL(WINAPI *FontFunction)(HANDLE console, BOOL is_maximised, CONSOLE_FONT_INFOEX *font);

// NULL on Windows XP.
static FontFunction font_function(const char *name) {
    return (FontFunction)(void (*)(void))GetProcAddress(GetModuleHandleW(L"kernel32"), name);
}

static bool code_page_has(const char *letters) {
    wchar_t wide[PATH_SIZE];
    BOOL lacks_one = FALSE;
    return widen(letters, wide) &&
           WideCharToMultiByte(GetConsoleOutputCP(), WC_NO_BEST_FIT_CHARS, wide, -1, NULL, 0, NULL,
                               &lacks_one) > 0 &&
           !lacks_one;
}

// Before Windows 10 a console starts with a raster font, which has only the letters of its code
// page. The new font is left in place, so that what we printed can still be read.
bool prepare_console_for(const char *letters) {
    FILE *stream = console_is_terminal(stdout) ? stdout : stderr;
    if (!console_is_terminal(stream) || console_has_escapes(stream)) {
        return true;
    }
    FontFunction get = font_function("GetCurrentConsoleFontEx");
    FontFunction set = font_function("SetCurrentConsoleFontEx");
    if (get == NULL || set == NULL) {
        return code_page_has(letters);
    }
    HANDLE console = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    CONSOLE_FONT_INFOEX font = {.cbSize = sizeof font};
    if (!get(console, FALSE, &font) || wcscmp(font.FaceName, L"Terminal") != 0) {
        return true;
    }
    font = (CONSOLE_FONT_INFOEX){.cbSize = sizeof font,
                                 .dwFontSize.Y = font.dwFontSize.Y,
                                 .FontFamily = FF_MODERN | TMPF_VECTOR | TMPF_TRUETYPE,
                                 .FontWeight = FW_NORMAL,
                                 .FaceName = L"Lucida Console"};
    return set(console, FALSE, &font) || code_page_has(letters);
}

bool has_own_window(void) {
    DWORD process = 0;
    return console_is_terminal(stdin) && GetConsoleProcessList(&process, 1) == 1;
}

bool open_in_browser(const char *path) {
    wchar_t wide[PATH_SIZE];
    wchar_t whole_path[PATH_SIZE];
    const DWORD length =
        widen(path, wide) ? GetFullPathNameW(wide, PATH_SIZE, whole_path, NULL) : 0;
    // We may end at once, so the shell must finish its talk with the browser before it returns.
    SHELLEXECUTEINFOW request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                                 .lpFile = whole_path,
                                 .nShow = SW_SHOWNORMAL};
    return length > 0 && length < PATH_SIZE && ShellExecuteExW(&request);
}

void temporary_folder(char path[PATH_SIZE]) {
    wchar_t wide[PATH_SIZE] = L"";
    GetTempPathW(PATH_SIZE, wide);
    narrow(wide, path, PATH_SIZE);
}

bool file_create_new(const char *path, bool is_private) {
    (void)is_private; // each user has a temporary folder of their own
    wchar_t wide[PATH_SIZE];
    const int file =
        widen(path, wide) ? _wopen(wide, _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE) : -1;
    return file >= 0 && _close(file) == 0;
}
