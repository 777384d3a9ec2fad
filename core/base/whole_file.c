#include "base/whole_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/platform.h"

// A virus scanner or an indexer opens each new file, and on Windows an open file cannot be renamed
// or replaced. A folder that Windows shares gives other systems the same trouble.
static bool replace_patiently(const char *draft, const char *path) {
    enum { PAUSE_MILLIS = 50 };
    for (int waited = 0; !file_replace(draft, path); waited += PAUSE_MILLIS) {
        if ((errno != EACCES && errno != EBUSY) || waited >= RENAMING_PATIENCE_MILLIS) {
            return false;
        }
        sleep_millis(PAUSE_MILLIS);
    }
    return true;
}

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
    if (!is_written || !is_closed) {
        error_set(error, "cannot write %s: %s", path, system_error());
        file_remove(draft);
        return false;
    }
    return replace_patiently(draft, path) ||
           FAIL(error, "the finished file is kept as %s; it could not be renamed to %s: %s", draft,
                path, system_error());
}
