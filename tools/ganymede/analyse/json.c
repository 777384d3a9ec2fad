#include "ganymede/analyse/json.h"

#include <inttypes.h>

#include "eval/chances.h"
#include "notation/fen.h"
#include "notation/player_move.h"

// No move or FEN holds a character that JSON would escape.
static void print_json_line(Position position, const Line *line) {
    const Chances chances = chances_of(line->score);
    printf("{\"score\":%d,", (int)line->score);
    if (is_forced_end(line->score)) {
        printf("\"%s_plies\":%d,", line->score > 0 ? "win" : "loss", score_plies(line->score));
    }
    printf("\"wdl\":[%d,%d,%d],\"pv\":[", chances.win, chances.draw, chances.loss);
    for (int i = 0; i < line->length; i++) {
        printf("%s\"%s\"", i == 0 ? "" : ",", player_move(&position, line->moves[i]).text);
        position_play(&position, line->moves[i]);
    }
    fputs("]}", stdout);
}

void print_json_report(void *context, const Report *report) {
    (void)context;
    if (!report->has_new_lines) {
        return;
    }
    printf("{\"type\":\"info\",\"depth\":%d,\"seldepth\":%d,\"nodes\":%" PRIu64 ",\"nps\":%" PRIu64
           ",\"time_ms\":%" PRId64 ",\"lines\":[",
           report->depth, report->selective_depth, report->nodes, report_nodes_per_second(report),
           report->elapsed / 1000);
    for (int i = 0; i < report->line_count; i++) {
        fputs(i == 0 ? "" : ",", stdout);
        print_json_line(*report->position, &report->lines[i]);
    }
    puts("]}");
    fflush(stdout);
}

void print_json_answer(const Answer *answer) {
    printf("{\"type\":\"result\",\"fen\":\"%s\",\"depth\":%d,\"nodes\":%" PRIu64 ",\"move\":",
           fen_of(&answer->position).text, answer->depth, answer->nodes);
    if (answer->best.length == 0) {
        puts("null,\"line\":null}");
        return;
    }
    printf("\"%s\",\"line\":", player_move(&answer->position, answer->best.moves[0]).text);
    print_json_line(answer->position, &answer->best);
    puts("}");
}
