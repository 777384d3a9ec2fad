#include "pdn/writer.h"

#include <string.h>

#include "notation/fen.h"
#include "notation/player_move.h"
#include "pdn/game_type.h"

enum { LINE_WIDTH = 80 };

typedef struct {
    FILE *file;
    const PdnGame *game;
    SquareStyle style;
    PdnCursor cursor;
    size_t column;
    bool follows_move;    // so the second player's move needs no number
    bool follows_bracket; // so the next word needs no space
} Writer;

// Writes a byte, or a space for a whole control character other than a tab. Returns its last byte.
static const char *put_printable(FILE *file, const char *text) {
    const size_t control = *text != '\t' ? control_size(text) : 0;
    fputc(control > 0 ? ' ' : *text, file);
    return text + (control > 1);
}

static void write_tag(FILE *file, const char *name, const char *value) {
    fprintf(file, "[%s \"", name);
    for (; *value != '\0'; value++) {
        fputs(*value == '"' ? "\\" : "", file);
        value = put_printable(file, value);
        // PDN cannot escape a backslash, so one at the end must be kept from the closing quote.
        fputs(value[0] == '\\' && value[1] == '\0' ? " " : "", file);
    }
    fputs("\"]\n", file);
}

// A bare number stands for the usual squares, and for the rules' first side unless Black may begin.
static bool is_enough(const char *game_type, Variant variant, SquareStyle style) {
    int64_t number = 0;
    return is_by_number(variant, style) == RULES[variant].numbers_squares &&
           parse_integer(game_type, &number) && number == RULES[variant].game_type &&
           !lets_black_begin(game_type);
}

// The corner of square 1 is as the first player sees it.
static Formatted game_type_of(Variant variant, SquareStyle style) {
    const char *const as_white = is_by_number(variant, style) ? "W,8,8,N2" : "W,8,8,A0";
    const char *const as_black = is_by_number(variant, style) ? "B,8,8,N1" : "B,8,8,A3";
    return formatted("%d,%s,0", RULES[variant].game_type,
                     first_side(variant) == WHITE ? as_white : as_black);
}

static void write_tags(FILE *file, const PdnGame *game, SquareStyle style) {
    const Variant variant = game->start.variant;
    const char *variant_tag = RULES[variant].variant_tag;
    const char *score = result_text(variant, game->result);
    const FenText fen = fen_as(&game->start, style);
    const Formatted game_type = game_type_of(variant, style);
    for (int i = 0; i < game->tag_count; i++) {
        const char *name = pdn_string(game, game->tags[i].name);
        const char *value = pdn_string(game, game->tags[i].value);
        if (equal_ignoring_case(name, "FEN")) {
            write_tag(file, "FEN", fen.text);
        } else if (equal_ignoring_case(name, "Result")) {
            const bool is_in_words = game->result == RESULT_UNKNOWN && *value != '\0';
            write_tag(file, "Result", is_in_words ? value : score);
        } else if (equal_ignoring_case(name, "GameType")) {
            write_tag(file, "GameType", is_enough(value, variant, style) ? value : game_type.text);
        } else if (equal_ignoring_case(name, "Variant") && variant_tag != NULL &&
                   !names_variant(value, variant)) {
            write_tag(file, "Variant", variant_tag);
        } else {
            write_tag(file, name, value);
        }
    }
    if (!pdn_has_tag(game, "Result")) {
        write_tag(file, "Result", score);
    }
    if (variant_tag != NULL && !pdn_has_tag(game, "Variant")) {
        write_tag(file, "Variant", variant_tag);
    }
    if (variant_tag == NULL && !pdn_has_tag(game, "GameType")) {
        write_tag(file, "GameType", game_type.text);
    }
    const Position usual = position_start(variant);
    if (!pdn_has_tag(game, "FEN") && !position_equal(&game->start, &usual)) {
        write_tag(file, "FEN", fen.text);
    }
    fputc('\n', file);
}

static void end_line(Writer *writer) {
    fputs(writer->column > 0 ? "\n" : "", writer->file);
    writer->column = 0;
}

// Writes the space or the line break that a word of this length needs before it.
static void make_room(Writer *writer, size_t length) {
    if (!writer->follows_bracket && writer->column + 1 + length > LINE_WIDTH) {
        end_line(writer);
    } else if (!writer->follows_bracket && writer->column > 0) {
        fputc(' ', writer->file);
        writer->column++;
    }
    writer->column += length;
    writer->follows_bracket = false;
}

static void write_comment(Writer *writer, const char *text) {
    make_room(writer, strlen(text) + 2);
    fputc('{', writer->file);
    for (; *text != '\0'; text++) {
        // PDN can neither escape a brace nor nest comments.
        if (*text == '{' || *text == '}' || *text == '\n') {
            fputc(*text == '{' ? '(' : *text == '}' ? ')' : '\n', writer->file);
        } else {
            text = put_printable(writer->file, text);
        }
    }
    fputc('}', writer->file);
}

static void write_remark(Writer *writer, const char *text) {
    end_line(writer);
    fputs("% ", writer->file);
    for (; *text != '\0'; text++) {
        text = put_printable(writer->file, text);
    }
    fputc('\n', writer->file);
}

static void write_word(Writer *writer, const char *word) {
    make_room(writer, strlen(word));
    fputs(word, writer->file);
}

static void write_item(Writer *writer, const PdnItem *item) {
    const PdnLine *line = pdn_cursor_line(&writer->cursor);
    if (item->kind == PDN_MOVE) {
        const MoveText move = player_move_as(&line->position, item->move, writer->style);
        const Formatted numbered = numbered_move(line->ply, move);
        const bool has_number = line->ply % 2 == 0 || !writer->follows_move;
        write_word(writer,
                   formatted("%s%s", has_number ? numbered.text : move.text, item->mark).text);
    } else if (item->kind == PDN_COMMENT) {
        write_comment(writer, pdn_string(writer->game, item->text));
    } else if (item->kind == PDN_REMARK) {
        write_remark(writer, pdn_string(writer->game, item->text));
    } else if (item->kind == PDN_GLYPH) {
        write_word(writer, formatted("$%d", item->glyph).text);
    } else if (item->kind == PDN_SETUP) {
        const Position position = position_of(line->position.variant, item->pieces, item->turn);
        write_word(writer, formatted("/FEN \"%s\"/", fen_as(&position, writer->style).text).text);
    } else {
        writer->follows_bracket |= !opens_line(item);
        write_word(writer, opens_line(item) ? "(" : ")");
        writer->follows_bracket = opens_line(item);
    }
    writer->follows_move =
        item->kind == PDN_MOVE || (item->kind == PDN_GLYPH && writer->follows_move);
    pdn_cursor_pass(&writer->cursor, item);
}

bool pdn_write(FILE *file, const PdnGame *game, SquareStyle style) {
    if (game->lacks_memory) {
        return false;
    }
    Writer writer = {.file = file, .game = game, .style = style};
    pdn_cursor_start(&writer.cursor, game);
    int next = 0;
    for (; next < game->item_count && game->items[next].kind == PDN_REMARK; next++) {
        write_item(&writer, &game->items[next]);
    }
    write_tags(file, game, style);
    for (; next < game->item_count; next++) {
        write_item(&writer, &game->items[next]);
    }
    write_word(&writer, "*");
    fputs("\n\n", file);
    return fflush(file) == 0 && !ferror(file);
}
