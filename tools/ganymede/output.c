#include "ganymede/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/files.h"
#include "common/pdn_output.h"

// A game waits here until it is whole, so that even a killed program leaves whole games only.
enum { BUFFER_SIZE = 1 << 20 };

static bool fail(Output *output, Error *error) {
    output->has_failed = true;
    return output->file == stdout
               ? FAIL(error, "cannot write standard output: %s", system_error())
               : FAIL(error, "cannot write %s: %s", output->path, system_error());
}

bool output_open(Output *output, const char *path, Error *error) {
    *output = (Output){.path = path};
    if (path == NULL || strcmp(path, "-") == 0) {
        output->file = path != NULL ? file_make_binary(stdout) : NULL;
        return true;
    }
    FILE *existing = file_open(path, "r+b");
    output->is_new = existing == NULL && errno == ENOENT;
    output->file = output->is_new ? file_open(path, "ab") : existing;
    output->had_contents =
        existing != NULL && fseek(existing, 0, SEEK_END) == 0 && ftell(existing) > 0;
    return output->file != NULL || fail(output, error);
}

bool output_spares(const Output *output, const char *input_path, Error *error) {
    if (output->file == NULL || input_path == NULL) {
        return true;
    }
    FILE *input = strcmp(input_path, "-") == 0 ? stdin : file_open(input_path, "rb");
    const bool is_same = input != NULL && file_is_same(output->file, input);
    close_if_open(input != stdin ? input : NULL);
    return !is_same || FAIL(error, "%s is the input file; choose another name for the output",
                            output->file == stdout ? _("standard output") : output->path);
}

static bool copy_file(const char *from, const char *to) {
    FILE *source = file_open(from, "rb");
    FILE *target = source != NULL ? file_open(to, "wb") : NULL;
    bool is_copied = target != NULL;
    char bytes[BUFSIZ];
    while (is_copied && !feof(source)) {
        const size_t size = fread(bytes, 1, sizeof bytes, source);
        is_copied = !ferror(source) && fwrite(bytes, 1, size, target) == size;
    }
    is_copied &= target != NULL && fclose(target) == 0;
    close_if_open(source);
    return is_copied;
}

// A copy and not a new name, so that the output keeps its links, owner and permissions.
static bool copy_earlier(Output *output, Error *error) {
    int number = 0;
    do {
        Text name = text_in(output->earlier, sizeof output->earlier);
        text_print(&name, "%s.earlier-%d", output->path, ++number);
        if (name.was_cut) {
            output->earlier[0] = '\0';
            return FAIL(error, "the path %s is too long", excerpt_of(output->path).text);
        }
    } while (file_exists(output->earlier));
    if (copy_file(output->path, output->earlier)) {
        return true;
    }
    // A file that may be written need not be in a folder that may.
    const bool goes_on = errno == EACCES || fail(output, error);
    file_remove(output->earlier);
    output->earlier[0] = '\0';
    return goes_on;
}

bool output_begin_game(Output *output, Error *error) {
    if (output->has_begun || output->file == stdout) {
        return true;
    }
    if (output->had_contents && !copy_earlier(output, error)) {
        return false;
    }
    FILE *emptied = file_open(output->path, "wb");
    if (emptied == NULL) {
        return fail(output, error);
    }
    output->has_begun = true;
    fclose(output->file);
    output->file = emptied;
    output->buffer = malloc(BUFFER_SIZE);
    if (output->buffer != NULL) {
        setvbuf(emptied, output->buffer, _IOFBF, BUFFER_SIZE);
    }
    return true;
}

bool output_end_game(Output *output, bool is_written, Error *error) {
    if (!is_written) {
        return fail(output, error);
    }
    output->whole_size = ftell(output->file);
    return true;
}

bool output_write_pdn(Output *output, const PdnGame *game, bool wants_numbers, Error *error) {
    return output_begin_game(output, error) &&
           output_end_game(output, write_pdn(output->file, game, square_style(wants_numbers)),
                           error);
}

// After the close, which may write out more of that game. A device cannot be cut, and need not be.
static void cut_broken_game(const Output *output) {
    FILE *file = file_open(output->path, "r+b");
    if (file == NULL || (ftruncate(fileno(file), output->whole_size) != 0 && errno != EINVAL)) {
        print_warning(output->path, _("it may end with a part of a game"));
    }
    close_if_open(file);
}

static void settle_earlier(const Output *output, bool has_failed) {
    const bool needs_restoring = output->has_begun && output->whole_size == 0;
    if (needs_restoring ? copy_file(output->earlier, output->path)
                        : !has_failed || !output->has_begun) {
        file_remove(output->earlier);
    } else {
        print_warning(output->earlier, _("the file that was there before is kept under this name"));
    }
}

bool output_close(Output *output, bool has_failed, Error *error) {
    if (output->file == NULL || output->file == stdout) {
        return true;
    }
    const bool is_closed = fclose(output->file) == 0 || output->has_failed || fail(output, error);
    free(output->buffer);
    if (output->has_begun && output->has_failed) {
        cut_broken_game(output);
    }
    if (output->is_new && output->whole_size == 0) {
        file_remove(output->path);
    }
    if (output->earlier[0] != '\0') {
        settle_earlier(output, has_failed || output->has_failed);
    }
    return is_closed;
}
