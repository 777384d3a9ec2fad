#include "common/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END };

// Returns 0 or an error number.
static int spawn(pid_t *id, const char *const *arguments, const int streams[3]) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    const int failure =
        posix_spawn(id, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static void do_nothing(int signal_number) { (void)signal_number; }

Process *process_start_on(const char *const *arguments, const int input[2], const int output[2],
                          int errors, Error *error) {
    // Caught and not ignored, which children would inherit.
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    for (int end = READ_END; end <= WRITE_END; end++) {
        fcntl(input[end], F_SETFD, FD_CLOEXEC);
        fcntl(output[end], F_SETFD, FD_CLOEXEC);
    }
    Process *process = malloc(sizeof *process);
    const int streams[] = {input[READ_END], output[WRITE_END], errors};
    const int failure = process != NULL ? spawn(&process->id, arguments, streams) : ENOMEM;
    close(input[READ_END]);
    close(output[WRITE_END]);
    if (failure != 0) {
        error_set(error, "cannot run %s: %s", arguments[0], strerror(failure));
        close(input[WRITE_END]);
        close(output[READ_END]);
        free(process);
        return NULL;
    }
    process->input = input[WRITE_END];
    process->output = output[READ_END];
    return process;
}

Process *process_start(const char *const *arguments, Error *error) {
    // One at a time: a child that inherited another's pipe would hide that one's death.
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    int input[2] = {-1, -1};
    int output[2];
    Process *process = NULL;
    pthread_mutex_lock(&starting);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0 && pipe(input) == 0 && pipe(output) == 0) {
        process = process_start_on(arguments, input, output, nowhere, error);
    } else {
        error_set(error, "cannot run %s: %s", arguments[0], strerror(errno));
        close(input[READ_END]);
        close(input[WRITE_END]);
    }
    close(nowhere);
    pthread_mutex_unlock(&starting);
    return process;
}

void process_write(Process *process, const char *string) {
    for (size_t left = strlen(string); left > 0;) {
        const ssize_t written = write(process->input, string, left);
        if (written <= 0) {
            return;
        }
        string += written;
        left -= (size_t)written;
    }
}

ReadStatus process_read(Process *process, char *buffer, size_t *size, Micros deadline) {
    struct pollfd wanted = {.fd = process->output, .events = POLLIN};
    int ready = 0;
    do {
        ready = poll(&wanted, 1, millis_until(deadline));
    } while (ready < 0 && errno == EINTR);
    if (ready == 0) {
        return READ_LATE;
    }
    const ssize_t count = read(process->output, buffer, *size);
    *size = count > 0 ? (size_t)count : 0;
    return count > 0 ? READ_DONE : READ_ENDED;
}

void process_end(Process *process, Millis patience) {
    close(process->input);
    const Millis deadline = clock_millis() + patience;
    while (waitpid(process->id, NULL, WNOHANG) == 0) {
        if (clock_millis() >= deadline) {
            kill(process->id, SIGKILL);
        }
        sleep_millis(1);
    }
    close(process->output);
    free(process);
}
