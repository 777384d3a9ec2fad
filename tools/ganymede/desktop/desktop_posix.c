#include "ganymede/desktop/desktop.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

const char *desktop_language(void) { return ""; }

bool prepare_console_for(const char *letters) {
    (void)letters;
    return true;
}

bool has_own_window(void) { return false; }

// The browser may outlive us, so it gets neither our streams nor the terminal's Ctrl-C.
static bool start_apart(pid_t *id, const char *const *arguments) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure =
        posix_spawnp(id, arguments[0], &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0;
}

// xdg-open fails quickly, but may succeed by staying for as long as the browser does.
static bool fails_soon(pid_t id) {
    enum { PATIENCE_MILLIS = 2000, POLL_MILLIS = 10 };
    for (int waited = 0; waited < PATIENCE_MILLIS; waited += POLL_MILLIS) {
        int status = 0;
        if (waitpid(id, &status, WNOHANG) != 0) {
            return status != 0;
        }
        sleep_millis(POLL_MILLIS);
    }
    return false;
}

bool open_in_browser(const char *path) {
    char *whole_path = realpath(path, NULL); // which cannot be taken for a flag or an address
    pid_t id = 0;
    const bool is_started =
        whole_path != NULL && start_apart(&id, (const char *const[]){"xdg-open", whole_path, NULL});
    free(whole_path);
    return is_started && !fails_soon(id);
}

void temporary_folder(char path[PATH_SIZE]) {
    const char *chosen = getenv("TMPDIR");
    snprintf(path, PATH_SIZE, "%s/", chosen != NULL && *chosen != '\0' ? chosen : "/tmp");
}

bool file_create_new(const char *path, bool is_private) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, is_private ? 0600 : 0666);
    return file >= 0 && close(file) == 0;
}
