#include "arena/players/module_copy.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "options.h"

#define FOLDER_PREFIX "ganymede-arena-"

static const char MODULE_NAME[] = "Ganymede.dll";
static const char SETTINGS_NAME[] = "Ganymede.ini";

typedef struct {
    wchar_t text[PATH_SIZE];
} WidePath;

static WidePath widened(const char *path) {
    WidePath wide = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, PATH_SIZE - 1);
    return wide;
}

static void narrow(const wchar_t *wide, char path[PATH_SIZE]) {
    if (WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL, NULL) == 0) {
        path[0] = '\0';
    }
}

static const char *join(const char *folder, const char *name, char path[PATH_SIZE]) {
    Text text = text_in(path, PATH_SIZE);
    text_print(&text, "%s\\%s", folder, name);
    return path;
}

// An arena that was interrupted leaves its copies behind. Their folders name its process.
static void remove_abandoned(const char *temporary) {
    char path[PATH_SIZE];
    const WidePath pattern = widened(join(temporary, FOLDER_PREFIX "*", path));
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern.text, &found);
    if (search == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr)
        return;
    }
    do {
        char name[PATH_SIZE];
        narrow(found.cFileName, name);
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
    WidePath wide = {{0}};
    char temporary[PATH_SIZE];
    GetTempPathW(PATH_SIZE, wide.text);
    narrow(wide.text, temporary);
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
        const WidePath given = widened(setting.value);
        WidePath full = {{0}};
        GetFullPathNameW(given.text, PATH_SIZE, full.text, NULL);
        narrow(full.text, setting.value);
    }
    fprintf(file, "%s = %s\n", setting.name, setting.value);
}

static bool write_settings(const Entrant *entrant, const char *path) {
    FILE *file = file_open(path, "w");
    for (int i = 0; i < entrant->option_count && file != NULL; i++) {
        write_setting(file, entrant->options[i]);
    }
    return file != NULL && fclose(file) == 0;
}

bool module_copy_create(const Entrant *entrant, char folder[PATH_SIZE], char copy[PATH_SIZE],
                        Error *error) {
    char settings[PATH_SIZE];
    if (!create_folder(folder) || !write_settings(entrant, join(folder, SETTINGS_NAME, settings))) {
        return FAIL(error, "cannot write in the temporary folder %s", folder);
    }
    const WidePath from = widened(entrant->path);
    const WidePath to = widened(join(folder, MODULE_NAME, copy));
    if (!CopyFileW(from.text, to.text, FALSE)) {
        return FAIL(error, "cannot copy %s: Windows error %lu", entrant->path, GetLastError());
    }
    SetFileAttributesW(to.text, FILE_ATTRIBUTE_NORMAL); // a read-only copy could not be removed
    return true;
}

void module_copy_remove(const char *folder) {
    char path[PATH_SIZE];
    file_remove(join(folder, MODULE_NAME, path));
    file_remove(join(folder, SETTINGS_NAME, path));
    const WidePath wide = widened(folder);
    RemoveDirectoryW(wide.text);
}
