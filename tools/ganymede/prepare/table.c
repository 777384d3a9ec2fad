// The table of `prepare`. Every figure is a whole number in a column of its own, so that a
// spreadsheet in any language sorts it.
#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "ganymede/prepare/prepared.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "notation/typed_text.h"
#include "review/rating_text.h"
#include "verdict/line_text.h"

enum {
    NUMBER,
    CODE,
    FEN,
    RANK,
    MOVE,
    GRADE,
    PROVED,
    EXPECTED,
    REPLIES,
    HOLDING,
    CHOICES,
    HOLDING_CHOICES,
    ONLY_MOVES,
    HARDNESS,
    LINE,
    TRAP,
    COLUMN_COUNT
};

static const char *const HEADINGS[COLUMN_COUNT] = {
    [NUMBER] = NC_("column", "number"),
    [CODE] = NC_("column", "code"),
    [FEN] = "fen",
    [RANK] = NC_("column", "rank"),
    [MOVE] = NC_("column", "move"),
    [GRADE] = NC_("column", "rating"),
    [PROVED] = NC_("column", "proved"),
    [EXPECTED] = NC_("column", "expected %"),
    [REPLIES] = NC_("column", "replies"),
    [HOLDING] = NC_("column", "replies that hold"),
    [CHOICES] = NC_("column", "choices after forced moves"),
    [HOLDING_CHOICES] = NC_("column", "choices that hold"),
    [ONLY_MOVES] = NC_("column", "only moves"),
    [HARDNESS] = NC_("column", "hard to meet"),
    [LINE] = NC_("column", "line"),
    [TRAP] = NC_("column", "trap"),
};

// An apostrophe keeps a spreadsheet from running the text as a formula. Any of the usual separators
// brings quotes, whichever the spreadsheet then takes for the table's.
static void write_cell(FILE *file, TableStyle style, int column, const char *text) {
    const char first = peek_typed(skip_typed_spaces(text));
    const bool is_quoted = strpbrk(text, style.separator == '\t' ? "\"" : "\",;") != NULL;
    fputs(is_quoted ? "\"" : "", file);
    fputs(first != '\0' && strchr("=+-@", first) != NULL ? "'" : "", file);
    for (; *text != '\0'; text++) {
        fputs(*text == '"' ? "\"" : "", file);
        fputc(*text, file);
    }
    fputs(is_quoted ? "\"" : "", file);
    fputc(column < COLUMN_COUNT - 1 ? style.separator : '\n', file);
}

void write_table_head(FILE *file, TableStyle style) {
    fputs(style.separator != '\t' ? "\xEF\xBB\xBF" : "", file); // or Excel takes it for a code page
    for (int column = 0; column < COLUMN_COUNT; column++) {
        write_cell(file, style, column, translate(style.language, HEADINGS[column]));
    }
}

Formatted main_line_text(const Position *position, const RatedMove *rated) {
    enum { USUAL_PLIES = 8 };
    const Line *run = &rated->defence.run;
    const Line line =
        run->length > 1 ? line_after(position, rated->line.moves[0], run) : rated->line;
    const int shown = run->length > 1
                          ? line.length
                          : plies_past_exchange(*position, line.moves, line.length, USUAL_PLIES);
    Formatted words;
    Text text = text_in(words.text, sizeof words.text);
    text_add_line(&text, player_move, position, line.moves, shown);
    return words;
}

static Formatted figure_if(bool is_known, int figure) {
    return is_known ? formatted("%d", figure) : (Formatted){""};
}

static Formatted move_cell(const Rating *rating, int index, int column, Language language) {
    const RatedMove *rated = &rating->moves[index];
    const Line *line = &rated->line;
    const Defence *defence = &rated->defence;
    const bool is_met = defence->choice.legal > 0;
    Formatted cell = {""};
    Text text = text_in(cell.text, sizeof cell.text);
    switch (column) {
    case RANK:
        return formatted("%d", index + 1);
    case MOVE:
        return formatted("%s", player_move(&rating->position, line->moves[0]).text);
    case GRADE:
        return formatted("%s", grade_name(rated->grade, language));
    case PROVED:
        return formatted("%s", is_proved(line) ? verdict_in(language, line).text : "");
    case EXPECTED:
        return formatted(
            "%d", expected_percent(expected_result(line_chances(rating->position.variant, line)),
                                   is_proved(line) && !is_only_in_theory(line)));
    case REPLIES:
        return figure_if(defence->is_known, defence->replies.legal);
    case HOLDING:
        return figure_if(defence->is_known, defence->replies.holding);
    case CHOICES:
        return figure_if(is_met, defence->choice.legal);
    case HOLDING_CHOICES:
        return figure_if(is_met, defence->choice.holding);
    case ONLY_MOVES:
        return figure_if(is_met, defence->only_moves);
    case HARDNESS:
        return figure_if(is_met, defence->hardness);
    case LINE:
        return main_line_text(&rating->position, rated);
    default:
        text_add_trap(&text, &rating->position, rated, language);
        return cell;
    }
}

void write_table_rows(FILE *file, TableStyle style, const Entry *entry, const Rating *rating) {
    for (int i = 0; i < max_int(rating->count, 1); i++) {
        write_cell(file, style, NUMBER, formatted("%" PRId64, entry->number).text);
        write_cell(file, style, CODE, entry->code);
        write_cell(file, style, FEN, fen_of(&rating->position).text);
        for (int column = RANK; column < COLUMN_COUNT; column++) {
            const Formatted cell =
                rating->count > 0 ? move_cell(rating, i, column, style.language) : (Formatted){""};
            write_cell(file, style, column, cell.text);
        }
    }
}
