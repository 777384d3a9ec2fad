#include "common/folders.h"

#include <wchar.h>
#include <windows.h>

bool program_folder(char path[PATH_SIZE]) {
    wchar_t wide[PATH_SIZE];
    const DWORD length = GetModuleFileNameW(NULL, wide, PATH_SIZE);
    wchar_t *separator = length == 0 || length == PATH_SIZE ? NULL : wcsrchr(wide, L'\\');
    if (separator == NULL) {
        return false;
    }
    *separator = L'\0';
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL, NULL) != 0;
}

bool is_folder(const char *path) {
    wchar_t wide[PATH_SIZE];
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PATH_SIZE) == 0) {
        return false;
    }
    const DWORD attributes = GetFileAttributesW(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}
