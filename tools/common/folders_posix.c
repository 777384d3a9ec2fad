#include "common/folders.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool program_folder(char path[PATH_SIZE]) {
    const ssize_t length = readlink("/proc/self/exe", path, PATH_SIZE);
    if (length <= 0 || length == PATH_SIZE) {
        return false;
    }
    path[length] = '\0';
    *strrchr(path, '/') = '\0';
    return true;
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
