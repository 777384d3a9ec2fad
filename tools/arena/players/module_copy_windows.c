#include "arena/players/module_copy.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform_windows.h"
#include "options.h"

#define FOLDER_PREFIX "ganymede-arena-"

static const char MODULE_NAME[] = "Ganymede.dll";
static const char SETTINGS_NAME[] = "Ganymede.ini";

static const char *join(const char *folder, const char *name, char path[PATH_SIZE]) {
    Text text = text_in(path, PATH_SIZE);
    text_print(&text, "%s\\%s", folder, name);
    return path;
}

// An arena that was interrupted leaves its copies behind. Their folders name its process.
static void remove_abandoned(const char *temporary) {
    char path[PATH_SIZE];
    wchar_t pattern[PATH_SIZE];
    widen(join(temporary, FOLDER_PREFIX "*", path), pattern);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern, &found);
    if (search == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr)
        return;
    }
    do {
        char name[PATH_SIZE];
        narrow(found.cFileName, name, sizeof name);
        HANDLE owner =
            OpenProcess(SYNCHRONIZE, FALSE, strtoul(name + strlen(FOLDER_PREFIX), NULL, 10));
        if (owner != NULL) {
            CloseHandle(owner);
        } else if (GetLastError() == ERROR_INVALID_PARAMETER) {
            module_copy_remove(join(temporary, name, path));
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

static bool create_folder(char folder[PATH_SIZE]) {
    static LONG folders_made;
    wchar_t wide[PATH_SIZE] = {0};
    char temporary[PATH_SIZE];
    GetTempPathW(PATH_SIZE, wide);
    narrow(wide, temporary, sizeof temporary);
    remove_abandoned(temporary);
    Text text = text_in(folder, PATH_SIZE);
    text_print(&text, "%s" FOLDER_PREFIX "%lu-%ld", temporary, GetCurrentProcessId(),
               InterlockedIncrement(&folders_made));
    return folder_create(folder);
}

// A path is meant from where the arena runs, and the module would read it from its own folder.
static void write_setting(FILE *file, Setting setting) {
    const Option *option = option_named(setting.name);
    if (option != NULL && option->kind == OPTION_PATH && setting.value[0] != '\0') {
        wchar_t given[PATH_SIZE];
        wchar_t full[PATH_SIZE] = {0};
        widen(setting.value, given);
        GetFullPathNameW(given, PATH_SIZE, full, NULL);
        narrow(full, setting.value, sizeof setting.value);
    }
    fprintf(file, "%s = %s\n", setting.name, setting.value);
}

static bool write_settings(const PlayerSpec *spec, const char *path) {
    FILE *file = file_open(path, "w");
    for (int i = 0; i < spec->option_count && file != NULL; i++) {
        write_setting(file, spec->options[i]);
    }
    return file != NULL && fclose(file) == 0;
}

bool module_copy_create(const PlayerSpec *spec, char folder[PATH_SIZE], char copy[PATH_SIZE],
                        Error *error) {
    char settings[PATH_SIZE];
    if (!create_folder(folder) || !write_settings(spec, join(folder, SETTINGS_NAME, settings))) {
        return FAIL(error, "cannot write in the temporary folder %s", folder);
    }
    wchar_t from[PATH_SIZE];
    wchar_t to[PATH_SIZE];
    if (!widen(spec->path, from) || !widen(join(folder, MODULE_NAME, copy), to) ||
        !CopyFileW(from, to, FALSE)) {
        return FAIL(error, "cannot copy %s: Windows error %lu", spec->path, GetLastError());
    }
    SetFileAttributesW(to, FILE_ATTRIBUTE_NORMAL); // a read-only copy could not be removed
    return true;
}

void module_copy_remove(const char *folder) {
    char path[PATH_SIZE];
    file_remove(join(folder, MODULE_NAME, path));
    file_remove(join(folder, SETTINGS_NAME, path));
    wchar_t wide[PATH_SIZE];
    widen(folder, wide);
    RemoveDirectoryW(wide);
}
