#include "ganymede/rating_output.h"

#include <string.h>

#include "base/numbers.h"
#include "common/console.h"
#include "common/console_language.h"
#include "notation/player_move.h"
#include "review/rating_text.h"
#include "verdict/line_text.h"

// ---- For people ----

enum { MOVE, GRADE, SCORE, CHANCES, REPLIES, ONLY_MOVES, HARDNESS, COLUMN_COUNT };

static const char *const HEADINGS[COLUMN_COUNT] = {NC_("column", "move"),
                                                   NC_("column", "rating"),
                                                   NC_("column", "score"),
                                                   NC_("column", "win/loss %"),
                                                   NC_("column", "replies that hold"),
                                                   NC_("column", "only moves"),
                                                   NC_("column", "hard")};

static Formatted replies_cell(const Defence *defence) {
    const Replies *now = &defence->replies, *choice = &defence->choice;
    if (choice->legal == 0) {
        return (Formatted){""};
    }
    // TRANSLATORS: of the replies at once, and of those after the forced moves.
    return defence->forced_plies > 0 ? formatted(SAID("%d/%d, then %d/%d"), now->holding,
                                                 now->legal, choice->holding, choice->legal)
                                     : formatted("%d/%d", now->holding, now->legal);
}

// Only a proof is sure.
static int percent_of(int chance, const Line *line) {
    return min_int(rounded_percent(chance, 1000), is_proved(line) ? 100 : 99);
}

// Row 0 has the headings.
static Formatted cell_at(const Rating *rating, int row, int column) {
    if (row == 0) {
        return formatted("%s", SAID(HEADINGS[column]));
    }
    const RatedMove *move = &rating->moves[row - 1];
    const Line *line = &move->line;
    const Defence *defence = &move->defence;
    const Chances chances = line_chances(rating->position.variant, line);
    switch (column) {
    case MOVE:
        return formatted("%s", player_move(&rating->position, line->moves[0]).text);
    case GRADE:
        return formatted("%s", grade_name(move->grade, output_language()));
    case SCORE:
        return formatted("%s%s%s", score_in(output_language(), line).text,
                         is_draw(line->draw_rule) ? " " : "",
                         is_draw(line->draw_rule) ? SAID("(draw rule)") : "");
    case CHANCES:
        return formatted("%d/%d", percent_of(chances.win, line), percent_of(chances.loss, line));
    case REPLIES:
        return replies_cell(defence);
    case ONLY_MOVES:
        return defence->only_moves > 0 ? formatted("%d%s", defence->only_moves,
                                                   defence->only_moves == MAX_ONLY_MOVES ? "+" : "")
                                       : (Formatted){""};
    default:
        return defence->choice.legal > 0 ? formatted("%d", defence->hardness) : (Formatted){""};
    }
}

static void print_table(const Rating *rating) {
    int widths[COLUMN_COUNT] = {0};
    for (int row = 0; row <= rating->count; row++) {
        for (int column = 0; column < COLUMN_COUNT; column++) {
            const Formatted cell = cell_at(rating, row, column);
            widths[column] = max_int(widths[column], columns_of(cell.text, strlen(cell.text)));
        }
    }
    for (int row = 0; row <= rating->count; row++) {
        int gap = 0;
        for (int column = 0; column < COLUMN_COUNT; column++) {
            const Formatted cell = cell_at(rating, row, column);
            const int spare = widths[column] - columns_of(cell.text, strlen(cell.text));
            const int before = column > GRADE ? spare : 0;
            if (cell.text[0] != '\0') {
                printf("%*s%s", gap + before, "", cell.text);
                gap = spare - before + 2;
            } else {
                gap += spare + 2;
            }
        }
        putchar('\n');
    }
}

void print_rating(const Rating *rating) {
    print_table(rating);
    bool has_trap = false;
    for (const RatedMove *move = rating->moves; move < rating->moves + rating->count; move++) {
        char chars[RATING_TEXT_SIZE];
        Text text = text_in(chars, sizeof chars);
        text_add_trap(&text, &rating->position, move, output_language());
        if (text.length > 0) {
            printf("%s%s  %s\n", has_trap ? "" : "\n",
                   player_move(&rating->position, move->line.moves[0]).text, chars);
            has_trap = true;
        }
    }
}

// ---- For scripts. No move or rule holds a character that JSON would escape. ----

static void print_json_plies(FILE *file, const char *name, Position position, const Line *line) {
    fprintf(file, ",\"%s\":[", name);
    for (int i = 0; i < line->length; i++) {
        fprintf(file, "%s\"%s\"", i == 0 ? "" : ",", player_move(&position, line->moves[i]).text);
        position_play(&position, line->moves[i]);
    }
    fputc(']', file);
}

void print_json_line_fields(FILE *file, const Position *position, const Line *line) {
    const Chances chances = line_chances(position->variant, line);
    fprintf(file, "\"score\":%d,", (int)line->score);
    if (is_forced_end(line->score)) {
        fprintf(file, "\"%s_plies\":%d,", line->score > 0 ? "win" : "loss",
                score_plies(line->score));
    }
    fprintf(file, "\"wdl\":[%d,%d,%d]", chances.win, chances.draw, chances.loss);
    print_json_plies(file, "pv", *position, line);
    if (line->exact != EXACT_NONE) {
        fprintf(file, ",\"exact\":\"%s\"", exact_name(line->exact));
    }
    if (has_winner(line)) {
        fprintf(file, ",\"timing\":\"%s\"", timing_name(line->timing));
    }
    if (line->conversion_plies > 0) {
        fprintf(file, ",\"conversion_plies\":%d", line->conversion_plies);
    }
    if (is_draw(line->draw_rule)) {
        fprintf(file, ",\"draw_rule\":\"%s\"", verdict_text(line->draw_rule));
    }
}

static void print_json_defence(FILE *file, const Position *position, const Defence *defence) {
    const Replies *replies = &defence->replies;
    fprintf(file, ",\"replies\":%d,\"replies_that_hold\":%d,\"risky_replies\":%d", replies->legal,
            replies->holding, replies->risky);
    fprintf(file, ",\"replies_proved\":%s", replies->is_proved ? "true" : "false");
    if (defence->choice.legal == 0) {
        return;
    }
    fprintf(file, ",\"hardness\":%d,\"only_moves\":%d,\"forced_plies\":%d", defence->hardness,
            defence->only_moves, defence->forced_plies);
    fprintf(file, ",\"choices\":%d,\"choices_that_hold\":%d", defence->choice.legal,
            defence->choice.holding);
    print_json_plies(file, "defence", *position, &defence->run);
    if (defence->trap.length > 0) {
        fprintf(file, ",\"trap\":{\"error_ply\":%d,", defence->trap_ply);
        print_json_line_fields(file, position, &defence->trap);
        fputc('}', file);
    }
}

void print_json_rating(FILE *file, const Rating *rating) {
    fputc('[', file);
    for (int i = 0; i < rating->count; i++) {
        const RatedMove *rated = &rating->moves[i];
        const Move move = rated->line.moves[0];
        const Position next = position_after(&rating->position, move);
        fprintf(file, "%s{\"move\":\"%s\",\"rating\":\"%s\",", i == 0 ? "" : ",",
                player_move(&rating->position, move).text, GRADE_KEYS[rated->grade]);
        print_json_line_fields(file, &rating->position, &rated->line);
        if (rated->defence.is_known) {
            print_json_defence(file, &next, &rated->defence);
        }
        fputc('}', file);
    }
    fputc(']', file);
}
