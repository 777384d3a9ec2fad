#include "checkerboard/status.h"

#include <inttypes.h>

#include "base/numbers.h"
#include "notation/player_move.h"

static MoveText numbered_move(const Position *position, Move move) {
    return player_move_as(position, move, SQUARES_BY_NUMBER);
}

static void text_add_verdict_or_score(Text *text, Score score) {
    if (is_forced_end(score)) {
        text_print(text, "%s in %d", score > 0 ? "win" : "loss", score_moves(score));
    } else if (is_decided(score)) {
        text_add(text, score > 0 ? "win" : "loss");
    } else {
        text_print(text, "%+d", score);
    }
}

// The bar is as wide as the board, some 70 characters at first, so the speed comes last.
void text_add_report(Text *text, const Report *report) {
    enum { PLIES_OF_ONE_LINE = 12, PLIES_SHARED = 6 };
    const int plies =
        report->line_count == 1 ? PLIES_OF_ONE_LINE : max_int(PLIES_SHARED / report->line_count, 1);
    text_print(text, "depth %d", report->depth);
    for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
        text_add(text, "; ");
        text_add_verdict_or_score(text, line->score);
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
