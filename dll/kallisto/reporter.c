#include "kallisto/reporter.h"

#include <stdatomic.h>

#include "kallisto/report_text.h"
#include "lifetime.h"
#include "module.h"

static _Atomic(PF_SearchInfo) plain_callback;
static _Atomic(PF_SearchInfoEx) rich_callback;
static atomic_bool is_sending_notices;

void reporter_set_plain(PF_SearchInfo callback) { plain_callback = callback; }

void reporter_set_rich(PF_SearchInfoEx callback) { rich_callback = callback; }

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

static void send_text(ReportText *text) {
    PF_SearchInfoEx rich = rich_callback;
    PF_SearchInfo plain = plain_callback;
    if (rich != NULL) {
        send_rich(rich, text);
    } else if (plain != NULL) {
        plain(text->score, text->depth, text->speed, text->lines[0], text->current);
    }
}

static bool has_callback(void) {
    return (rich_callback != NULL || plain_callback != NULL) && !host_has_let_go();
}

void reporter_send_notices(void) {
    // A callback may answer a notice with another invalid call: neither recurse nor loop for ever.
    if (atomic_exchange(&is_sending_notices, true)) {
        return;
    }
    Error notice;
    for (int i = 0; i < MAX_WAITING_NOTICES && has_callback() && module_take_notice(&notice); i++) {
        ReportText text;
        format_notice(&text, notice.text);
        send_text(&text);
    }
    is_sending_notices = false;
}

void reporter_send_report(void *context, const Report *report) {
    (void)context;
    reporter_send_notices();
    if (has_callback()) {
        ReportText text;
        format_report(&text, report);
        send_text(&text);
    }
}
