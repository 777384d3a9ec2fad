#include "support/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/platform.h"
#include "support/testing.h"

enum { PATIENCE_MILLIS = 60000, TRANSCRIPT_SIZE = 1 << 23 };

static int keep_private(int descriptor) {
    assert_int_equal(fcntl(descriptor, F_SETFD, FD_CLOEXEC), 0);
    return descriptor;
}

static void open_pipe(int ends[2]) {
    assert_int_equal(pipe(ends), 0);
    keep_private(ends[0]);
    keep_private(ends[1]);
}

// Standard error goes to a file, which never fills up and needs no reader.
static int open_scratch_file(void) {
    FILE *file = tmpfile();
    assert_non_null(file);
    const int descriptor = keep_private(dup(fileno(file)));
    fclose(file);
    return descriptor;
}

static Child *start_on(const char *const *command, const char *folder, const int input[2],
                       const int output[2]) {
    const int errors = open_scratch_file();
    signal(SIGPIPE, SIG_IGN);
    const pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        signal(SIGPIPE, SIG_DFL);
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        if (folder == NULL || chdir(folder) == 0) {
            execv(command[0], (char *const *)command);
        }
        _exit(127);
    }
    close(input[0]);
    close(output[1]);
    assert_int_equal(fcntl(input[1], F_SETFL, O_NONBLOCK), 0);
    Child *child = malloc(sizeof *child);
    assert_non_null(child);
    *child = (Child){.id = id, .input = input[1], .output = output[0], .errors = errors};
    child->transcript = calloc(TRANSCRIPT_SIZE, 1);
    assert_non_null(child->transcript);
    return child;
}

Child *child_start(const char *const *command, const char *folder) {
    int input[2];
    int output[2];
    open_pipe(input);
    open_pipe(output);
    return start_on(command, folder, input, output);
}

Child *child_start_at_terminal(const char *const *command) {
    const int ours = keep_private(posix_openpt(O_RDWR | O_NOCTTY));
    assert_true(grantpt(ours) == 0 && unlockpt(ours) == 0);
    const int theirs = keep_private(open(ptsname(ours), O_RDWR | O_NOCTTY));
    const int input[2] = {theirs, keep_private(dup(ours))};
    const int output[2] = {ours, keep_private(dup(theirs))};
    return start_on(command, NULL, input, output);
}

// Waits for output and takes it. False at its end, or when the deadline has passed.
static bool take_output(Child *child, Millis deadline) {
    char chunk[4096];
    struct pollfd source = {child->output, POLLIN, 0};
    const Millis left = deadline - clock_millis();
    if (poll(&source, 1, left > 0 ? (int)left : 0) <= 0) {
        return false;
    }
    const ssize_t count = read(child->output, chunk, sizeof chunk);
    assert_true(child->length + sizeof chunk < TRANSCRIPT_SIZE);
    for (ssize_t i = 0; i < count; i++) {
        if (chunk[i] != '\r') {
            child->transcript[child->length++] = chunk[i];
        }
    }
    return count > 0;
}

// Output is taken meanwhile, or both ends could wait on full pipes.
void child_write(Child *child, const void *bytes, size_t size) {
    for (const char *next = bytes; size > 0;) {
        struct pollfd ends[] = {{child->input, POLLOUT, 0}, {child->output, POLLIN, 0}};
        assert_true(poll(ends, 2, PATIENCE_MILLIS) > 0);
        take_output(child, 0);
        const ssize_t count = write(child->input, next, size);
        assert_true(count > 0 || errno == EAGAIN);
        next += count > 0 ? count : 0;
        size -= count > 0 ? (size_t)count : 0;
    }
}

void child_send(Child *child, const char *format, ...) {
    static char line[1 << 16];
    Text text = text_in(line, sizeof line);
    va_list arguments;
    va_start(arguments, format);
    text_vprint(&text, format, arguments);
    va_end(arguments);
    text_add_char(&text, '\n');
    assert_false(text.was_cut);
    child_write(child, line, text.length);
}

static bool take_line(Child *child) {
    const char *start = child->transcript + child->seen;
    const char *end = strchr(start, '\n');
    if (end != NULL) {
        Text line = text_in(child->line, sizeof child->line);
        text_print(&line, "%.*s", (int)(end - start), start);
        child->seen += (size_t)(end - start) + 1;
    }
    return end != NULL;
}

const char *child_expect(Child *child, const char *part) {
    const Millis deadline = clock_millis() + PATIENCE_MILLIS;
    const char *passed = child->transcript + child->seen;
    do {
        while (take_line(child)) {
            if (strstr(child->line, part) != NULL) {
                return child->line;
            }
        }
    } while (clock_millis() < deadline && take_output(child, deadline));
    if (child->id != 0) { // which would mean every process of our group
        kill(child->id, SIGKILL);
    }
    fail_msg("no line holds \"%s\" in:\n%.700s", part, passed);
    return "";
}

int child_finish(Child *child) {
    const Millis deadline = clock_millis() + PATIENCE_MILLIS;
    close(child->input);
    child->input = -1;
    while (clock_millis() < deadline && take_output(child, deadline)) {
    }
    if (clock_millis() >= deadline) {
        kill(child->id, SIGKILL);
        fail_msg("the program did not end");
    }
    int status = 0;
    struct rusage usage;
    assert_int_equal(wait4(child->id, &status, 0, &usage), child->id);
    child->id = 0;
    child->peak_kilobytes = usage.ru_maxrss;
    assert_true(pread(child->errors, child->complaints, sizeof child->complaints - 1, 0) >= 0);
    if (!WIFEXITED(status)) {
        fail_msg("the program died of signal %d:\n%s", WTERMSIG(status), child->complaints);
    }
    return WEXITSTATUS(status);
}

int child_count(const Child *child, const char *part) {
    int count = 0;
    for (const char *at = child->transcript; (at = strstr(at, part)) != NULL; at += strlen(part)) {
        count++;
    }
    return count;
}

void child_free(Child *child) {
    if (child->id != 0) {
        kill(child->id, SIGKILL);
        waitpid(child->id, NULL, 0);
    }
    if (child->input >= 0) {
        close(child->input);
    }
    close(child->output);
    close(child->errors);
    free(child->transcript);
    free(child);
}
