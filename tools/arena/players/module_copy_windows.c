#include "arena/players/module_copy.h"

#include <windows.h>

#include "options.h"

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

static void narrow(const WidePath *wide, char path[PATH_SIZE]) {
    if (WideCharToMultiByte(CP_UTF8, 0, wide->text, -1, path, PATH_SIZE, NULL, NULL) == 0) {
        path[0] = '\0';
    }
}

static const char *join(const char *folder, const char *name, char path[PATH_SIZE]) {
    Text text = text_in(path, PATH_SIZE);
    text_print(&text, "%s\\%s", folder, name);
    return path;
}

static bool create_folder(char folder[PATH_SIZE]) {
    static LONG folders_made;
    WidePath wide = {{0}};
    char temporary[PATH_SIZE];
    GetTempPathW(PATH_SIZE, wide.text);
    narrow(&wide, temporary);
    Text text = text_in(folder, PATH_SIZE);
    text_print(&text, "%sarena-%lu-%ld", temporary, GetCurrentProcessId(),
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
        narrow(&full, setting.value);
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
