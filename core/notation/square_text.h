// Squares by name, such as "c3", or by number.
#pragma once

#include "base/text.h"
#include "rules/square.h"
#include "rules/variant.h"

typedef struct {
    char text[3];
} SquareName;

static inline SquareName square_name(Square square) {
    return (SquareName){{(char)('a' + file_of(square)), (char)('1' + rank_of(square))}};
}

static inline void text_add_square(Text *text, Square square) {
    text_add(text, square_name(square).text);
}

// The usual style is that of the game's players: names, or in some games numbers.
typedef enum { SQUARES_AS_USUAL, SQUARES_BY_NUMBER } SquareStyle;

static inline bool is_by_number(Variant variant, SquareStyle style) {
    return style == SQUARES_BY_NUMBER || RULES[variant].numbers_squares;
}

static inline SquareName square_as(Variant variant, Square square, SquareStyle style) {
    SquareName written = square_name(square);
    if (is_by_number(variant, style)) {
        Text text = text_in(written.text, sizeof written.text);
        text_print(&text, "%d", square + 1);
    }
    return written;
}

static inline SquareName usual_square(Variant variant, Square square) {
    return square_as(variant, square, SQUARES_AS_USUAL);
}

// The square that the string starts with, in either case, or NO_SQUARE.
static inline Square square_named(const char *name) {
    return name[0] == '\0' ? NO_SQUARE : square_at(to_lower(name[0]) - 'a', name[1] - '1');
}

// Where square 1 is. The numbers run along the ranks from that corner.
// In the order of their codes in PDN's GameType tag.
typedef enum { NUMBERED_FROM_A1, NUMBERED_FROM_G1, NUMBERED_FROM_B8, NUMBERED_FROM_H8 } Numbering;

#define USUAL_NUMBERING NUMBERED_FROM_B8

// The square that has the number which `usual` has in the usual numbering.
static inline Square renumbered(Square usual, Numbering numbering) {
    enum { FILE_BITS = 3, RANK_BITS = 28 };
    const bool starts_right = numbering == NUMBERED_FROM_G1 || numbering == NUMBERED_FROM_H8;
    const bool starts_below = numbering == NUMBERED_FROM_A1 || numbering == NUMBERED_FROM_G1;
    return (Square)(usual ^ (starts_right ? FILE_BITS : 0) ^ (starts_below ? RANK_BITS : 0));
}
