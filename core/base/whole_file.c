#include "base/whole_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/platform.h"

bool write_whole_file(const char *path, bool (*fill)(FILE *file, const void *context),
                      const void *context, Error *error) {
    if (strlen(path) >= PATH_SIZE) {
        return FAIL(error, "the path %s is too long", excerpt_of(path).text);
    }
    // The clock is for programs with one id, on machines or in containers that share the folder.
    char draft[PATH_SIZE + sizeof ".12345678-12345678.part"];
    snprintf(draft, sizeof draft, "%s.%" PRIx32 "-%" PRIx32 ".part", path, process_id(),
             (uint32_t)clock_micros());
    FILE *file = file_open(draft, "wb");
    const bool is_written = file != NULL && fill(file, context) && !ferror(file);
    const bool is_closed = file != NULL && fclose(file) == 0;
    if (!is_written || !is_closed || !file_replace(draft, path)) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
        file_remove(draft);
        return false;
    }
    return true;
}
