#include "kallisto/report_text.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/kallisto.h"
#include "verdict/line_text.h"

enum { HOST_WIN = 32767, HOST_DATABASE_WIN = 30000 };

static int host_score(Score score) {
    if (!is_decided(score)) {
        return score;
    }
    const int win = (is_forced_end(score) ? HOST_WIN : HOST_DATABASE_WIN) - score_plies(score);
    return score > 0 ? win : -win;
}

// Words come after the number, where a host that reads one stops.
static void text_add_score(Text *text, const Line *line) {
    const Score score = line->score;
    if (is_decided(score)) {
        text_print(text, "%c%c%d", score > 0 ? '+' : '-', is_forced_end(score) ? 'X' : 'D',
                   score_moves(score));
        text_add(text, is_only_in_theory(line) ? " in theory" : "");
    } else {
        text_print(text, "%d", score);
        if (line->exact != EXACT_NONE) {
            text_print(text, " %s", score_text(line).text);
        }
    }
    text_add(text, is_draw(line->draw_rule) ? " (draw rule)" : "");
}

void format_report(ReportText *text, const Report *report) {
    text->score = host_score(report->lines[0].score);
    text->depth = report->depth;
    text->speed = (int)min_int64((int64_t)(report_nodes_per_second(report) / 1000), INT32_MAX);
    text->line_count = report->line_count;

    Text scores = text_in(text->scores, sizeof text->scores);
    bool has_room = true;
    for (int i = 0; i < report->line_count; i++) {
        const Line *line = &report->lines[i];
        Text moves = text_in(text->lines[i], sizeof text->lines[i]);
        text_add_line(&moves, kallisto_move, report->position, line->moves, line->length);
        char chars[sizeof " / -5000 lost in theory (draw rule)"];
        Text score = text_in(chars, sizeof chars);
        text_add(&score, i == 0 ? "" : " / ");
        text_add_score(&score, line);
        has_room = has_room && scores.length + score.length < scores.size;
        text_add(&scores, has_room ? chars : "");
    }

    Text current = text_in(text->current, sizeof text->current);
    text_print(&current, "%d/%d %s", report->current_number, report->move_count,
               kallisto_move(report->position, report->current_move).text);
}

void format_notice(ReportText *text, const char *message) {
    *text = (ReportText){.scores = "0", .line_count = 1};
    Text line = text_in(text->lines[0], sizeof text->lines[0]);
    for (; *message != '\0' && !line.was_cut; message++) {
        text_add_char(&line, (char)(*message >= ' ' && *message <= '~' ? *message : '?'));
    }
}
