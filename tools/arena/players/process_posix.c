#include "arena/players/process.h"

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

struct Process {
    pid_t id;
    int input;
    int output;
};

static bool open_private_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

// Returns 0 or an error number.
static int spawn(pid_t *id, const char *const *arguments, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const int failure =
        posix_spawn(id, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

Process *process_start(const char *const *arguments, Error *error) {
    // One at a time: a child that inherited another's pipe would hide that one's death.
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t id = 0;
    Process *process = malloc(sizeof *process);

    pthread_mutex_lock(&starting);
    const bool is_ready = process != NULL && open_private_pipe(input) && open_private_pipe(output);
    const int failure =
        is_ready ? spawn(&id, arguments, input[READ_END], output[WRITE_END]) : errno;
    pthread_mutex_unlock(&starting);

    close(input[READ_END]);
    close(output[WRITE_END]);
    if (!is_ready || failure != 0) {
        error_set(error, "cannot run %s: %s", arguments[0], strerror(failure));
        close(input[WRITE_END]);
        close(output[READ_END]);
        free(process);
        return NULL;
    }
    signal(SIGPIPE, SIG_IGN);
    *process = (Process){id, input[WRITE_END], output[READ_END]};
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
