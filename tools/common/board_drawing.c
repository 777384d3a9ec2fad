#include "common/board_drawing.h"

#include "common/console.h"

// What the last move did to a square.
typedef enum { MARK_NONE, MARK_END, MARK_CAPTURED } Mark;

static Mark mark_of(Square square, const Move *move) {
    if (move == NULL) {
        return MARK_NONE;
    }
    if (square == move->from || square == move->to) {
        return MARK_END;
    }
    return set_has(move->captured, square) ? MARK_CAPTURED : MARK_NONE;
}

static void add_plain_square(Text *text, Piece piece, Mark mark) {
    static const char LETTERS[] = {[NO_PIECE] = '.',
                                   [WHITE_MAN] = 'w',
                                   [BLACK_MAN] = 'b',
                                   [WHITE_KING] = 'W',
                                   [BLACK_KING] = 'B'};
    if (mark == MARK_CAPTURED) {
        text_add(text, " x ");
    } else {
        text_print(text, mark == MARK_END ? "[%c]" : " %c ", LETTERS[piece]);
    }
}

static void add_coloured_square(Text *text, Piece piece, Mark mark) {
    // From the 256-colour palette, which themes leave alone. Both sides stand out on each ground.
    enum { WHITE_INK = 231, BLACK_INK = 16, DARK_SQUARE = 130, MOVED = 64, CAPTURED = 124 };
    static const int GROUNDS[] = {
        [MARK_NONE] = DARK_SQUARE, [MARK_END] = MOVED, [MARK_CAPTURED] = CAPTURED};
    const char *empty = mark == MARK_CAPTURED ? "x" : " ";
    const char *figure = is_king(piece) ? "K" : "\u25CF";
    text_print(text, "\x1B[1;48;5;%d;38;5;%dm %s ", GROUNDS[mark],
               belongs_to(piece, BLACK) ? BLACK_INK : WHITE_INK,
               piece == NO_PIECE ? empty : figure);
}

static void add_square(Text *text, const Position *position, Square square, BoardView view) {
    if (square == NO_SQUARE) {
        text_add(text, view.has_colour ? "\x1B[48;5;223m   " : "   ");
    } else if (view.has_colour) {
        add_coloured_square(text, piece_on(position, square), mark_of(square, view.last_move));
    } else {
        add_plain_square(text, piece_on(position, square), mark_of(square, view.last_move));
    }
}

static void end_line(Text *text, BoardView view) {
    while (!view.has_colour && text->chars[text->length - 1] == ' ') {
        text->length--;
    }
    text_add(text, view.has_colour ? STYLE_PLAIN "\n" : "\n");
}

BoardDrawing board_drawing(const Position *position, BoardView view) {
    BoardDrawing drawing;
    Text text = text_in(drawing.text, sizeof drawing.text);
    for (int row = 0; row < 8; row++) {
        const int rank = view.is_flipped ? row : 7 - row;
        text_print(&text, " %d ", rank + 1);
        for (int column = 0; column < 8; column++) {
            const int file = view.is_flipped ? 7 - column : column;
            add_square(&text, position, square_at(file, rank), view);
        }
        end_line(&text, view);
    }
    text_add(&text,
             view.is_flipped ? "    h  g  f  e  d  c  b  a\n" : "    a  b  c  d  e  f  g  h\n");
    return drawing;
}
