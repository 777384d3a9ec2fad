#include "base/log.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/platform.h"

enum { LINE_SIZE = 2048 };

struct Log {
    Mutex *mutex;
    FILE *file;
    Millis opened;
    atomic_bool is_open; // lets a closed log cost next to nothing
};

Log *log_create(void) {
    Log *log = calloc(1, sizeof *log);
    if (log != NULL && (log->mutex = mutex_create()) == NULL) {
        free(log);
        return NULL;
    }
    return log;
}

void log_destroy(Log *log) {
    if (log != NULL) {
        log_open(log, "", NULL);
        mutex_destroy(log->mutex);
        free(log);
    }
}

static void write_line(Log *log, const char *line) {
    const Millis elapsed = clock_millis() - log->opened;
    fprintf(log->file, "%6d.%03d %s\n", (int)(elapsed / 1000), (int)(elapsed % 1000), line);
    fflush(log->file);
}

static void write_date(Log *log) {
    const time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    char line[64];
    if (date != NULL && strftime(line, sizeof line, "log opened %Y-%m-%d %H:%M:%S UTC", date) > 0) {
        write_line(log, line);
    }
}

bool log_open(Log *log, const char *path, Error *error) {
    if (log == NULL) {
        return FAIL(error, "there is no memory for a log");
    }
    FILE *file = NULL;
    if (*path != '\0' && (file = file_open(path, "a")) == NULL) {
        return FAIL(error, "cannot write the log (%s): %s", system_error(), path);
    }
    mutex_lock(log->mutex);
    if (log->file != NULL) {
        fclose(log->file);
    }
    log->file = file;
    log->opened = clock_millis();
    log->is_open = file != NULL;
    if (file != NULL) {
        write_date(log);
    }
    mutex_unlock(log->mutex);
    return true;
}

void log_print(Log *log, const char *format, ...) {
    if (log == NULL || !log->is_open) {
        return;
    }
    char line[LINE_SIZE];
    Text text = text_in(line, sizeof line);
    TEXT_PRINT_REST(&text, format, format);
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)line[i] < ' ') {
            line[i] = '?';
        }
    }
    mutex_lock(log->mutex);
    if (log->file != NULL) {
        write_line(log, line);
    }
    mutex_unlock(log->mutex);
}
