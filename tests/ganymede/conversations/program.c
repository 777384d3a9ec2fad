#include "program.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/platform.h"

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

bool is_under_wine(void) { return getenv("GANYMEDE_PRESET") != NULL; }

Child *start_program(const char *const *arguments) {
    const char *command[32] = {BUILD_FOLDER "/ganymede"};
    int count = 1;
    char windows_program[PATH_SIZE];
    if (is_under_wine()) {
        Text path = text_in(windows_program, sizeof windows_program);
        text_print(&path, SOURCE_FOLDER "/build/%s/ganymede.exe", getenv("GANYMEDE_PRESET"));
        command[0] = SOURCE_FOLDER "/toolchains/wine";
        command[count++] = windows_program;
    }
    while (*arguments != NULL) {
        command[count++] = *arguments++;
    }
    end_program();
    running = child_start(command, NULL);
    return running;
}

Child *run_program_on(const char *input, const char *const *arguments) {
    Child *child = start_program(arguments);
    child_write(child, input, strlen(input));
    const int status = child_finish(child);
    assert_string_equal(child->complaints, "");
    assert_int_equal(status, EXIT_SUCCESS);
    return child;
}

void expect_refusal(const char *cause, const char *const *arguments) {
    Child *child = start_program(arguments);
    assert_int_not_equal(child_finish(child), EXIT_SUCCESS);
    assert_contains(child->complaints, cause);
    assert_string_equal(child->transcript, "");
}

const char *contents_of(const char *path) {
    static char contents[1 << 14];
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

void save_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}
