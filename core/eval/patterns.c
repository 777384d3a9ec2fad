#include "eval/patterns.h"

// Zigzags along two ranks, and then diamonds and corners, which bridge their seams. The squares are
// numbered as in rules/square.h, with the mover at the bottom.
// clang-format off
static const Square SQUARES[TILINGS][PATTERNS][PATTERN_SQUARES] = {
    {{ 0,  1,  4,  5,  8}, { 2,  3,  6,  7, 10}, { 8,  9, 12, 13, 17}, {10, 11, 14, 15, 18},
     {16, 17, 20, 21, 13}, {18, 19, 22, 23, 14}, {24, 25, 28, 29, 21}, {26, 27, 30, 31, 23}},
    {{ 0,  1,  2,  5,  6}, { 3,  4,  7, 11, 10}, { 6,  9, 10, 14,  5}, { 8, 12, 13, 16, 20},
     {15, 18, 19, 23, 11}, {17, 21, 22, 25, 26}, {20, 24, 27, 28, 21}, {26, 29, 30, 31, 25}},
};
// clang-format on

static const uint8_t POWERS[PATTERN_SQUARES] = {1, 3, 9, 27, 81};

int pattern_piece(int tiling, int input, int digit) {
    const int owner = input % PATTERN_STATES / POWERS[digit] % 3;
    return owner == 0 ? -1
                      : (owner - 1) * SQUARE_COUNT + SQUARES[tiling][input / PATTERN_STATES][digit];
}

void pattern_table_fill(PatternTable *table) {
    PatternStates by_square[SQUARE_COUNT] = {0};
    for (int tiling = 0; tiling < TILINGS; tiling++) {
        for (int pattern = 0; pattern < PATTERNS; pattern++) {
            for (int digit = 0; digit < PATTERN_SQUARES; digit++) {
                by_square[SQUARES[tiling][pattern][digit]].of[tiling][pattern] = POWERS[digit];
            }
        }
    }
    for (Side mover = WHITE; mover <= BLACK; mover++) {
        for (int rank = 0; rank < 8; rank++) {
            StateVector *sums = table->by_rank[mover][rank];
            sums[0] = (StateVector){0};
            for (SquareSet set = 1; set < 16; set++) {
                const Square square = square_seen_by(mover, (Square)(4 * rank + set_first(set)));
                sums[set] = sums[set & (set - 1)] + by_square[square].all;
            }
        }
    }
}
