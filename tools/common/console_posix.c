#include "common/console.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/numbers.h"

static atomic_bool was_interrupted;

// The handler writes to this pipe, so a signal that comes just before a read still ends it.
static int alarm_pipe[2] = {-1, -1};

void console_start(int *argc, char ***argv) { // NOLINT(readability-non-const-parameter)
    (void)argc;
    (void)argv;
    signal(SIGXFSZ, SIG_IGN); // so a limit on the size of files is an error, as a full disk is
}

bool console_is_terminal(FILE *stream) { return isatty(fileno(stream)) != 0; }

bool console_has_escapes(FILE *stream) {
    const char *terminal = getenv("TERM");
    return console_is_terminal(stream) && (terminal == NULL || strcmp(terminal, "dumb") != 0);
}

ConsoleSize console_size(void) {
    struct winsize size;
    const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return is_known ? (ConsoleSize){size.ws_col, size.ws_row} : (ConsoleSize){80, 24};
}

size_t console_read(char *buffer, size_t size) {
    while (!was_interrupted) {
        struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {alarm_pipe[0], POLLIN, 0}};
        if (poll(sources, COUNT_OF(sources), -1) < 0 || sources[0].revents == 0) {
            continue;
        }
        const ssize_t count = read(STDIN_FILENO, buffer, size);
        if (count >= 0 || (errno != EINTR && errno != EAGAIN)) {
            return count > 0 ? (size_t)count : 0;
        }
    }
    return 0;
}

static void on_interrupt(int signal_number) {
    (void)signal_number;
    const int saved_errno = errno;
    if (!atomic_exchange(&was_interrupted, true) && write(alarm_pipe[1], "", 1) < 0) {
        errno = saved_errno;
    }
}

void console_catch_interrupts(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    if (pipe(alarm_pipe) != 0) {
        alarm_pipe[0] = alarm_pipe[1] = -1;
    }
    const struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], &action, NULL);
    }
}

bool console_was_interrupted(void) { return was_interrupted; }
