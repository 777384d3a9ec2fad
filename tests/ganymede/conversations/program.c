#include "program.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/platform.h"
#include "support/wine.h"

bool is_under_wine(void) { return getenv("GANYMEDE_PRESET") != NULL; }

Child *start_program(const char *const *arguments) {
    const char *command[32] = {BUILD_FOLDER "/ganymede"};
    int count = 1;
    char windows_program[PATH_SIZE];
    if (is_under_wine()) {
        Text path = text_in(windows_program, sizeof windows_program);
        text_print(&path, SOURCE_FOLDER "/build/%s/ganymede.exe", getenv("GANYMEDE_PRESET"));
        command[0] = WINE;
        command[count++] = windows_program;
    }
    while (*arguments != NULL) {
        command[count++] = *arguments++;
    }
    return start_in_scratch(command);
}

Child *start_with_room(long bytes, const char *const *arguments) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    fflush(NULL); // our own output may be a longer file
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytes, usual.rlim_max}), 0);
    Child *child = start_program(arguments);
    setrlimit(RLIMIT_FSIZE, &usual);
    return child;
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
