#include "ganymede/review/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/command.h"

// A game waits here until it is whole, so that even a killed program leaves whole games only.
enum { BUFFER_SIZE = 1 << 20 };

bool output_fail(const Output *output) {
    complain("cannot write %s: %s", output->path, strerror(errno));
    return false;
}

bool output_open(Output *output, const char *path) {
    *output = (Output){.path = path};
    if (path == NULL) {
        return true;
    }
    if (strcmp(path, "-") == 0) {
        output->file = file_make_binary(stdout);
        return true;
    }
    FILE *existing = file_open(path, "r+b");
    output->is_new = existing == NULL && errno == ENOENT;
    output->file = output->is_new ? file_open(path, "ab") : existing;
    return output->file != NULL || output_fail(output);
}

bool output_begin(Output *output) {
    if (output->has_begun || output->file == stdout) {
        return true;
    }
    output->has_begun = true;
    FILE *emptied = file_open(output->path, "wb");
    if (emptied == NULL) {
        return output_fail(output);
    }
    fclose(output->file);
    output->file = emptied;
    output->buffer = malloc(BUFFER_SIZE);
    if (output->buffer != NULL) {
        setvbuf(emptied, output->buffer, _IOFBF, BUFFER_SIZE);
    }
    return true;
}

bool output_close(Output *output) {
    if (output->file == NULL || output->file == stdout) {
        return true;
    }
    const bool was_sound = !ferror(output->file);
    const bool is_closed = fclose(output->file) == 0;
    free(output->buffer);
    if (output->is_new && !output->has_begun) {
        file_remove(output->path);
    }
    return was_sound && (is_closed || output_fail(output));
}
