#include "common/board_drawing.h"

#include "common/console.h"

static void add_square(Text *text, const Position *position, Square square, BoardView view) {
    static const char LETTERS[] = {[NO_PIECE] = '.',
                                   [WHITE_MAN] = 'w',
                                   [BLACK_MAN] = 'b',
                                   [WHITE_KING] = 'W',
                                   [BLACK_KING] = 'B'};
    // From the 256-colour palette, which themes leave alone. Both sides stand out on each ground.
    enum { WHITE_INK = 231, BLACK_INK = 16, DARK_SQUARE = 130, MOVED = 64, CAPTURED = 124 };
    const Move *move = view.last_move;
    const Piece piece = piece_on(position, square);
    const bool is_end = move != NULL && (square == move->from || square == move->to);
    const bool is_captured = move != NULL && !is_end && set_has(move->captured, square);
    if (view.has_colour) {
        const int ground = is_captured ? CAPTURED : is_end ? MOVED : DARK_SQUARE;
        const char *empty = is_captured ? "x" : " ";
        const char *figure = is_king(piece) ? "K" : "\u25CF";
        text_print(text, "\x1B[1;48;5;%d;38;5;%dm %s ", ground,
                   belongs_to(piece, BLACK) ? BLACK_INK : WHITE_INK,
                   piece == NO_PIECE ? empty : figure);
    } else {
        text_print(text, is_end ? "[%c]" : " %c ", is_captured ? 'x' : LETTERS[piece]);
    }
}

static Square square_shown(BoardView view, int row, int column) {
    return view.is_flipped ? square_at(7 - column, row) : square_at(column, 7 - row);
}

static void add_row(Text *text, const Position *position, int row, BoardView view) {
    for (int column = 0; column < 8; column++) {
        const Square square = square_shown(view, row, column);
        if (square != NO_SQUARE) {
            add_square(text, position, square, view);
        } else {
            text_add(text, view.has_colour ? "\x1B[48;5;223m   " : "   ");
        }
    }
    text_add(text, view.has_colour ? STYLE_PLAIN : "");
}

// A square has no room for both a piece and a number, so the numbers have a board of their own.
static void add_row_of_numbers(Text *text, int row, BoardView view) {
    text_add(text, "    ");
    for (int column = 0; column < 8; column++) {
        const Square square = square_shown(view, row, column);
        text_print(text, "%3.0d", square != NO_SQUARE ? square + 1 : 0);
    }
}

BoardDrawing board_drawing(const Position *position, BoardView view) {
    const bool has_numbers = rules_of(position)->numbers_squares;
    BoardDrawing drawing;
    Text text = text_in(drawing.text, sizeof drawing.text);
    for (int row = 0; row < 8; row++) {
        text_print(&text, " %c ", has_numbers ? ' ' : view.is_flipped ? '1' + row : '8' - row);
        add_row(&text, position, row, view);
        if (has_numbers) {
            add_row_of_numbers(&text, row, view);
        }
        while (text.chars[text.length - 1] == ' ') {
            text.length--;
        }
        text_add(&text, "\n");
    }
    text_add(&text, has_numbers       ? "\n"
                    : view.is_flipped ? "    h  g  f  e  d  c  b  a\n"
                                      : "    a  b  c  d  e  f  g  h\n");
    return drawing;
}
