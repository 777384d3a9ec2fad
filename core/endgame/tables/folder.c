// The reader of table files that a folder holds.
#include <errno.h>

#include "endgame/endgame.h"

static void *open_file(const void *context, const char *name) {
    const char *folder = context;
    char path[PATH_SIZE];
    Text text = text_in(path, sizeof path);
    text_print(&text, "%s/%s", folder, name);
    if (folder[0] == '\0' || text.was_cut) {
        errno = ENOENT;
        return NULL;
    }
    return shared_file_open(path);
}

static bool read_file(void *file, uint32_t offset, void *bytes, uint32_t size) {
    return shared_file_read(file, offset, bytes, size);
}

static void close_file(void *file) { shared_file_close(file); }

TableReader folder_reader(Variant variant, const char *folder) {
    return (TableReader){open_file, read_file, close_file, folder, variant};
}
