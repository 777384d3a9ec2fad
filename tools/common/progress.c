#include "common/progress.h"

#include "base/language.h"
#include "base/numbers.h"
#include "common/console.h"

enum { BAR_WIDTH = 20, TERMINAL_PERIOD = 200, LOG_PERIOD = 10000 };

Progress progress_start(const char *label, int64_t total) {
    const Millis now = clock_millis();
    return (Progress){label, max_int64(total, 1), now, now, console_is_terminal(stderr)};
}

static void print_line(Progress *progress, int64_t done, const char *detail, const char *end) {
    progress->last_shown = clock_millis();
    const int percent = (int)clamp_int64(done * 100 / progress->total, 0, 100);
    const int filled = percent * BAR_WIDTH / 100;
    const int seconds = (int)((progress->last_shown - progress->started) / 1000);
    // The spaces wipe the end of a longer line, on consoles that know no escape codes too.
    fprintf(stderr, "%s [%-*.*s] %3d%% %d:%02d %s%s%s", _(progress->label), BAR_WIDTH, filled,
            "####################", percent, seconds / 60, seconds % 60, detail,
            progress->is_terminal ? "    " : "", end);
    fflush(stderr);
}

void progress_show(Progress *progress, int64_t done, const char *detail) {
    const Millis period = progress->is_terminal ? TERMINAL_PERIOD : LOG_PERIOD;
    if (clock_millis() - progress->last_shown >= period) {
        print_line(progress, done, detail, progress->is_terminal ? "\r" : "\n");
    }
}

void progress_finish(Progress *progress, int64_t done, const char *detail) {
    print_line(progress, done, detail, "\n");
}
