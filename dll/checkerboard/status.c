#include "checkerboard/status.h"

#include <inttypes.h>

#include "base/numbers.h"
#include "notation/player_move.h"
#include "verdict/line_text.h"

static MoveText numbered_move(const Position *position, Move move) {
    return player_move_as(position, move, SQUARES_BY_NUMBER);
}

static void text_add_verdict_or_score(Text *text, const Line *line) {
    if (line->exact == EXACT_NONE) {
        text_print(text, "%+d", line->score);
        return;
    }
    text_add(text, exact_name(exact_in_play(line)));
    text_add(text, is_only_in_theory(line) ? " in theory" : "");
    if (is_forced_end(line->score)) {
        text_print(text, " in %d", score_moves(line->score));
    }
    text_add(text, is_draw(line->draw_rule) ? " (draw rule)" : "");
}

// The bar is as wide as the board, some 70 characters at first, so the speed comes last.
void text_add_report(Text *text, const Report *report) {
    enum { PLIES_OF_ONE_LINE = 12, PLIES_SHARED = 6 };
    const int plies =
        report->line_count == 1 ? PLIES_OF_ONE_LINE : max_int(PLIES_SHARED / report->line_count, 1);
    text_print(text, "depth %d", report->depth);
    for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
        text_add(text, "; ");
        text_add_verdict_or_score(text, line);
        text_add(text, ": "); // or a distance would run into a square's number
        text_add_line(text, numbered_move, report->position, line->moves,
                      min_int(line->length, plies));
    }
    text_print(text, "; %" PRIu64 " kN/s", report_nodes_per_second(report) / 1000);
}

void shorten_status(Text *text, size_t size) {
    if (text->length < size) {
        return;
    }
    size_t end = size - 1;
    while (end > 0 && text->chars[end] != ';') {
        end--;
    }
    text->length = end > 0 ? end : size - 1;
    text->chars[text->length] = '\0';
}
