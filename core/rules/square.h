// The 32 dark squares, and sets of them.
//
//     8     0   1   2   3
//     7   4   5   6   7
//     6     8   9  10  11
//     5  12  13  14  15
//     4    16  17  18  19
//     3  20  21  22  23
//     2    24  25  26  27
//     1  28  29  30  31
//         a b c d e f g h
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint8_t Square;
typedef uint32_t SquareSet; // bit n is square n

enum { SQUARE_COUNT = 32, NO_SQUARE = SQUARE_COUNT };

#define RANK_8 0x0000000FU
#define RANK_1 0xF0000000U
#define EVEN_RANKS 0x0F0F0F0FU
#define ODD_RANKS 0xF0F0F0F0U
#define FILE_A 0x10101010U
#define FILE_H 0x08080808U
#define LONG_DIAGONAL 0x11224488U // a1 to h8

// Files and ranks count from 0, at a1.
static inline int file_of(Square square) { return square % 4 * 2 + 1 - square / 4 % 2; }
static inline int rank_of(Square square) { return 7 - square / 4; }

// NO_SQUARE for a light square or one off the board.
static inline Square square_at(int file, int rank) {
    const bool is_dark = file >= 0 && file < 8 && rank >= 0 && rank < 8 && (file + rank) % 2 == 0;
    return (Square)(is_dark ? (7 - rank) * 4 + file / 2 : NO_SQUARE);
}

static inline SquareSet set_of(Square square) { return 1U << square; }
static inline bool set_has(SquareSet set, Square square) { return (set >> square & 1U) != 0; }

// These three need a set that is not empty.
static inline Square set_first(SquareSet set) { return (Square)__builtin_ctz(set); }
static inline Square set_last(SquareSet set) { return (Square)(31 - __builtin_clz(set)); }
static inline Square set_take(SquareSet *set) {
    const Square square = set_first(*set);
    *set &= *set - 1;
    return square;
}

// Spelled out, because the builtin is a library call on processors without POPCNT.
static inline int set_count(SquareSet set) {
    set -= set >> 1 & 0x55555555U;
    set = (set & 0x33333333U) + (set >> 2 & 0x33333333U);
    return (int)(((set + (set >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24);
}

// As the other player sees it, with the board turned round.
static inline Square square_turned(Square square) { return (Square)(SQUARE_COUNT - 1 - square); }
static inline SquareSet set_turned(SquareSet set) {
    set = (set & 0x55555555U) << 1 | (set >> 1 & 0x55555555U);
    set = (set & 0x33333333U) << 2 | (set >> 2 & 0x33333333U);
    return __builtin_bswap32((set & 0x0F0F0F0FU) << 4 | (set >> 4 & 0x0F0F0F0FU));
}

// Every square moved one step. North is towards rank 8.
static inline SquareSet north_west(SquareSet set) {
    return (set & EVEN_RANKS) >> 4 | (set & ODD_RANKS & ~FILE_A) >> 5;
}
static inline SquareSet north_east(SquareSet set) {
    return (set & EVEN_RANKS & ~FILE_H) >> 3 | (set & ODD_RANKS) >> 4;
}
static inline SquareSet south_west(SquareSet set) {
    return (set & EVEN_RANKS) << 4 | (set & ODD_RANKS & ~FILE_A) << 3;
}
static inline SquareSet south_east(SquareSet set) {
    return (set & EVEN_RANKS & ~FILE_H) << 5 | (set & ODD_RANKS) << 4;
}
