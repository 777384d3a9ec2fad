#include "review/diagram.h"

#include <string.h>

// A square is 10 units wide. Word processors and typesetters read only the plainest SVG, so there
// are no styles, patterns or references.
enum { SQUARE = 10, MARGIN = 7, WIDTH = 8 * SQUARE + 2 * MARGIN, BOARD_HEIGHT = 87 };
enum { LINE_HEIGHT = 6, MILLIMETRES_IN_100 = 70 };

// The width of a line of the caption, in the measure of `width_of`.
enum { LINE_WIDTH = 175 };

// The bytes of the first character. One that is not UTF-8 stands alone.
static size_t letter_size(const char *text) {
    const size_t size = utf8_size(text, MAX_UTF8_SIZE);
    return size > 0 ? size : 1;
}

static void write_letters(FILE *file, const char *text, const char *end) {
    for (; text < end; text += letter_size(text)) {
        // XML has no U+FFFE or U+FFFF.
        const bool is_no_letter =
            utf8_size(text, MAX_UTF8_SIZE) == 0 ||
            (strncmp(text, "\xEF\xBF", 2) == 0 && (unsigned char)text[2] >= 0xBE);
        if (*text == '<' || *text == '>' || *text == '&') {
            fprintf(file, "&#%d;", *text);
        } else if (is_no_letter || control_size(text) > 0) {
            fputc(is_space(*text) ? ' ' : '?', file);
        } else {
            fwrite(text, 1, letter_size(text), file);
        }
    }
}

void write_as_text(FILE *file, const char *text) { write_letters(file, text, text + strlen(text)); }

bool check_caption(const char *caption, Error *error) {
    for (int letters = 0; *caption != '\0'; caption += letter_size(caption)) {
        if (++letters > MAX_CAPTION_LETTERS) {
            return FAIL(error, "a caption has at most %d characters", MAX_CAPTION_LETTERS);
        }
    }
    return true;
}

// In tenths of the font's size. The font is the reader's, so this is a guess on the wide side.
static int width_of(const char *letter) {
    const unsigned char first = (unsigned char)letter[0];
    if (first < 0x80) {
        return strchr("MWmw@%", first) != NULL        ? 10
               : strchr(" .,:;!'ijlt", first) != NULL ? 3
               : first >= 'A' && first <= 'Z'         ? 7
                                                      : 5;
    }
    if (first >= 0xE0) {
        return 10;
    }
    const bool is_capital = first == 0xD0 && (unsigned char)letter[1] < 0xB0;
    const bool is_wide = strstr("ЖМФШЩЫЮжмфшщыю", (char[]){letter[0], letter[1], '\0'}) != NULL;
    return (is_capital ? 8 : 6) + (is_wide ? 3 : 0);
}

// Where the line that starts here ends: at a line break, or after the last word that fits.
static const char *line_end(const char *text) {
    const char *last_space = NULL;
    for (int width = 0; *text != '\0' && *text != '\n'; text += letter_size(text)) {
        last_space = is_space(*text) ? text : last_space;
        width += width_of(text);
        if (width > LINE_WIDTH) {
            return last_space != NULL ? last_space : text;
        }
    }
    return text;
}

static const char *next_line(const char *text) { return skip_spaces(line_end(text)); }

// Dark squares are hatched, as in books: any printer and any copier keeps lines.
static void write_board(FILE *file) {
    fputs("<path fill='none' stroke='#000' stroke-width='.25' d='", file);
    for (SquareSet rest = ~0U; rest != 0;) {
        const Square square = set_take(&rest);
        fprintf(file,
                "M%d %dm0 2.5l2.5-2.5m2.5 0l-5 5m0 2.5l7.5-7.5m2.5 0l-10 10m2.5 0l7.5-7.5m0 2.5l-5 "
                "5m2.5 0l2.5-2.5",
                file_of(square) * SQUARE, (7 - rank_of(square)) * SQUARE);
    }
    fputs("'/>\n<path d='M0 0h80v80H0z' fill='none' stroke='#000' stroke-width='.7'/>\n", file);
}

// Names stand along two edges. Of the numbers, each row has its first and its last.
static void write_coordinates(FILE *file, Variant variant, Side at_bottom) {
    fputs("<g font-family='sans-serif' font-size='4' text-anchor='middle'>", file);
    for (int i = 0; i < 8; i++) {
        const int shown = at_bottom == WHITE ? i : 7 - i;
        const int y = 76 - i * SQUARE;
        if (RULES[variant].numbers_squares) {
            const Square left = square_at(i % 2, i);
            fprintf(file, "<text x='-3.5' y='%d.5'>%d</text><text x='83.5' y='%d.5'>%d</text>", y,
                    square_seen_by(at_bottom, left) + 1, y,
                    square_seen_by(at_bottom, (Square)(left + 3)) + 1);
        } else {
            fprintf(file, "<text x='%d' y='84.5'>%c</text><text x='-3' y='%d.5'>%c</text>",
                    i * SQUARE + 5, 'a' + shown, y, '1' + shown);
        }
    }
    fputs("</g>\n", file);
}

static void write_piece(FILE *file, Piece piece, Square place) {
    const int x = file_of(place) * SQUARE + SQUARE / 2;
    const int y = (7 - rank_of(place)) * SQUARE + SQUARE / 2;
    const bool is_white = belongs_to(piece, WHITE);
    fprintf(file, "<circle cx='%d' cy='%d' r='4' fill='%s' stroke='#000' stroke-width='.6'/>\n", x,
            y, is_white ? "#fff" : "#000");
    if (is_king(piece)) {
        fprintf(file,
                "<path d='M%d %dm-2.1 1.8l-.6-3.3 1.6 1.3 1.1-2.2 1.1 2.2 1.6-1.3-.6 3.3z' "
                "fill='%s'/>\n",
                x, y, is_white ? "#000" : "#fff");
    }
}

void write_diagram(FILE *file, const Position *position, Side at_bottom, const char *caption) {
    caption = skip_spaces(caption);
    int height = BOARD_HEIGHT + 2 * (*caption != '\0');
    for (const char *line = caption; *line != '\0'; line = next_line(line)) {
        height += LINE_HEIGHT;
    }
    const int across = WIDTH * MILLIMETRES_IN_100;
    const int down = height * MILLIMETRES_IN_100;
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d.%02dmm' height='%d.%02dmm' "
            "viewBox='%d -1 %d %d'>\n<rect x='%d' y='-1' width='%d' height='%d' fill='#fff'/>\n",
            across / 100, across % 100, down / 100, down % 100, -MARGIN, WIDTH, height, -MARGIN,
            WIDTH, height);
    write_board(file);
    write_coordinates(file, position->variant, at_bottom);
    for (SquareSet pieces = ~empty_squares(position); pieces != 0;) {
        const Square square = set_take(&pieces);
        write_piece(file, piece_on(position, square), square_seen_by(at_bottom, square));
    }
    int y = BOARD_HEIGHT - 1;
    for (const char *line = caption; *line != '\0'; line = next_line(line)) {
        y += LINE_HEIGHT;
        fprintf(file,
                "<text x='40' y='%d' font-family='serif' font-size='4.8' text-anchor='middle'>", y);
        write_letters(file, line, line_end(line));
        fputs("</text>\n", file);
    }
    fputs("</svg>\n", file);
}
