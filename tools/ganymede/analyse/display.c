#include "ganymede/analyse/display.h"

#include "base/numbers.h"
#include "common/console.h"
#include "ganymede/score_text.h"
#include "notation/player_move.h"

enum { ROW_SIZE = 512 };

#define WIPE_REST_OF_ROW "\x1B[K"
#define WIPE_REST_OF_SCREEN "\x1B[J"

static void add_summary(Text *text, const Report *report) {
    text_print(text, "depth %d/%d   %.1f s   %.1f million nodes   %.1f million a second",
               report->depth, report->selective_depth, (double)report->elapsed / 1e6,
               (double)report->nodes / 1e6, (double)report_nodes_per_second(report) / 1e6);
}

void show_report(void *context, const Report *report) {
    Display *display = context;
    if (!display->is_live && !report->has_new_lines) {
        return;
    }
    // A row that wrapped, or one that scrolled away, could not be drawn over.
    const ConsoleSize room =
        display->is_live ? console_size() : (ConsoleSize){ROW_SIZE, MAX_LINES + 2};
    const int row_count = clamp_int(room.rows - 1, 1, 1 + report->line_count);
    if (display->is_live && display->rows_drawn > 0) {
        printf("\r\x1B[%dA", display->rows_drawn);
    }
    for (int i = 0; i < row_count; i++) {
        char row[ROW_SIZE];
        Text text = text_in(row, (size_t)min_int(room.columns, ROW_SIZE));
        if (i == 0) {
            add_summary(&text, report);
        } else {
            const Line *line = &report->lines[i - 1];
            text_print(&text, "%2d %10s  ", i, score_text(line->score).text);
            text_add_line(&text, player_move, report->position, line->moves, line->length);
        }
        printf("%s%s\n", row, display->is_live ? WIPE_REST_OF_ROW : "");
    }
    fputs(display->is_live ? WIPE_REST_OF_SCREEN : "\n", stdout);
    display->rows_drawn = row_count;
    fflush(stdout);
}
