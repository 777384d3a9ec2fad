#include "support/scratch.h"

#include <ftw.h>
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/platform.h"
#include "support/testing.h"

static Child *running;
static char scratch[PATH_SIZE];

static void end_program(void) {
    if (running != NULL) {
        child_free(running);
        running = NULL;
    }
}

int enter_scratch(void **state) {
    (void)state;
    Text path = text_in(scratch, sizeof scratch);
    text_add(&path, BUILD_FOLDER "/scratch-XXXXXX");
    return mkdtemp(scratch) == NULL ? -1 : chdir(scratch);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int leave_scratch(void **state) {
    (void)state;
    end_program();
    return chdir(BUILD_FOLDER) != 0 ? -1 : nftw(scratch, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

Child *start_in_scratch(const char *const *command) {
    end_program();
    running = child_start(command);
    return running;
}

const char *contents_of(const char *path) {
    static char contents[1 << 16];
    Text text = text_in(contents, sizeof contents);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    for (int byte = fgetc(file); byte != EOF; byte = fgetc(file)) {
        if (byte != '\r') {
            text_add_char(&text, (char)byte);
        }
    }
    fclose(file);
    return contents;
}

int count_files(const char *pattern) {
    glob_t found = {0};
    const int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}
