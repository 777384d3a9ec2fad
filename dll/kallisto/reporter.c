#include "kallisto/reporter.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "kallisto/report_text.h"

enum { MAX_WAITING = 32 }; // past this the oldest notice is dropped; the log has them all

typedef struct {
    char text[HOST_STRING_SIZE];
} Notice;

struct Reporter {
    Log *log;
    _Atomic(PF_SearchInfo) plain;
    _Atomic(PF_SearchInfoEx) rich;
    atomic_bool is_sending_notices;
    Mutex *mutex; // guards the ring below
    Notice waiting[MAX_WAITING];
    uint32_t noted;
    uint32_t taken;
};

Reporter *reporter_create(Log *log) {
    Reporter *reporter = calloc(1, sizeof *reporter);
    if (reporter == NULL || (reporter->mutex = mutex_create()) == NULL) {
        free(reporter);
        return NULL;
    }
    reporter->log = log;
    return reporter;
}

void reporter_destroy(Reporter *reporter) {
    if (reporter != NULL) {
        mutex_destroy(reporter->mutex);
        free(reporter);
    }
}

void reporter_set_plain(Reporter *reporter, PF_SearchInfo callback) { reporter->plain = callback; }

void reporter_set_rich(Reporter *reporter, PF_SearchInfoEx callback) { reporter->rich = callback; }

void reporter_note(Reporter *reporter, const char *notice) {
    log_print(reporter->log, "! %s", notice);
    mutex_lock(reporter->mutex);
    reporter->taken += reporter->noted - reporter->taken == MAX_WAITING;
    Text text = text_in(reporter->waiting[reporter->noted++ % MAX_WAITING].text, HOST_STRING_SIZE);
    text_add(&text, notice);
    mutex_unlock(reporter->mutex);
}

static bool take_notice(Reporter *reporter, Notice *notice) {
    mutex_lock(reporter->mutex);
    const bool has_one = reporter->taken != reporter->noted;
    if (has_one) {
        *notice = reporter->waiting[reporter->taken++ % MAX_WAITING];
    }
    mutex_unlock(reporter->mutex);
    return has_one;
}

static void send_rich(PF_SearchInfoEx callback, ReportText *text) {
    char depth[16];
    char speed[16];
    char end[] = "";
    char *lines[MAX_LINES + 1];
    snprintf(depth, sizeof depth, "%d", text->depth);
    snprintf(speed, sizeof speed, "%d", text->speed);
    for (int i = 0; i <= MAX_LINES; i++) {
        lines[i] = i < text->line_count ? text->lines[i] : end;
    }
    callback(text->scores, depth, speed, lines, text->current);
}

static void send_text(Reporter *reporter, ReportText *text) {
    PF_SearchInfoEx rich = reporter->rich;
    PF_SearchInfo plain = reporter->plain;
    if (rich != NULL) {
        send_rich(rich, text);
    } else if (plain != NULL) {
        plain(text->score, text->depth, text->speed, text->lines[0], text->current);
    }
}

static bool has_callback(Reporter *reporter) {
    return reporter->rich != NULL || reporter->plain != NULL;
}

void reporter_send_notices(Reporter *reporter) {
    // A callback may answer a notice with another invalid call: neither recurse nor loop for ever.
    if (atomic_exchange(&reporter->is_sending_notices, true)) {
        return;
    }
    Notice notice;
    for (int i = 0; i < MAX_WAITING && has_callback(reporter) && take_notice(reporter, &notice);
         i++) {
        ReportText text;
        word_notice(&text, notice.text);
        send_text(reporter, &text);
    }
    reporter->is_sending_notices = false;
}

void reporter_send_report(Reporter *reporter, const Report *report) {
    reporter_send_notices(reporter);
    if (has_callback(reporter)) {
        ReportText text;
        word_report(&text, report);
        send_text(reporter, &text);
    }
}
