// Squares by name, such as "c3", or by number.
#pragma once

#include "base/text.h"
#include "rules/square.h"

static inline void text_add_square(Text *text, Square square) {
    text_add_char(text, (char)('a' + file_of(square)));
    text_add_char(text, (char)('1' + rank_of(square)));
}

typedef enum { SQUARES_BY_NAME, SQUARES_BY_NUMBER } SquareStyle;

static inline void text_add_square_as(Text *text, Square square, SquareStyle style) {
    if (style == SQUARES_BY_NUMBER) {
        text_print(text, "%d", square + 1);
    } else {
        text_add_square(text, square);
    }
}

// The square that the string starts with, in either case, or NO_SQUARE.
static inline Square square_named(const char *name) {
    return name[0] == '\0' ? NO_SQUARE : square_at(to_lower(name[0]) - 'a', name[1] - '1');
}
