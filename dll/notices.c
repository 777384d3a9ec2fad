#include "notices.h"

#include <stdlib.h>

#include "base/platform.h"

struct Notices {
    Log *log;
    Mutex *mutex; // guards the ring below
    Notice waiting[MAX_WAITING_NOTICES];
    uint32_t added;
    uint32_t taken;
};

Notices *notices_create(Log *log) {
    Notices *notices = calloc(1, sizeof *notices);
    if (notices == NULL || (notices->mutex = mutex_create()) == NULL) {
        free(notices);
        return NULL;
    }
    notices->log = log;
    return notices;
}

void notices_destroy(Notices *notices) {
    if (notices != NULL) {
        mutex_destroy(notices->mutex);
        free(notices);
    }
}

void notices_add(Notices *notices, const char *message) {
    log_print(notices->log, "! %s", message);
    mutex_lock(notices->mutex);
    notices->taken += notices->added - notices->taken == MAX_WAITING_NOTICES;
    Notice *notice = &notices->waiting[notices->added++ % MAX_WAITING_NOTICES];
    Text text = text_in(notice->text, sizeof notice->text);
    text_add(&text, message);
    mutex_unlock(notices->mutex);
}

bool notices_take(Notices *notices, Notice *notice) {
    mutex_lock(notices->mutex);
    const bool has_one = notices->taken != notices->added;
    if (has_one) {
        *notice = notices->waiting[notices->taken++ % MAX_WAITING_NOTICES];
    }
    mutex_unlock(notices->mutex);
    return has_one;
}
