// How play departs from the objective score: to press for a win, or to err as a person does.
#pragma once

#include "base/numbers.h"
#include "base/random.h"
#include "eval/network.h"

// All zero for analysis.
typedef struct {
    int keeping;     // hundredths of a point for each piece on the board, to our side only
    int greed;       // points for each man ahead, beyond what the position is worth
    int pressing;    // the weight of the judgements along a line, in percent: see pressure.h
    int naivety;     // percent of the judgement that only counts pieces
    Score roughness; // the typical error of judgement
    uint32_t seed;   // which positions are misjudged, and which way
} Style;

// A deep search finds nearly every line drawn. Without these preferences it would give
// material away and exchange pieces at random, since all of it comes to the same.
static inline Style ambitious_style(int percent) {
    return (Style){
        .keeping = 60 * percent / 100,
        .greed = 16 * percent / 100,
        .pressing = 90 * percent / 100,
    };
}

static inline bool is_ambitious(const Style *style) { return style->pressing != 0; }

// What ambition adds for the side to move, which is ours or the opponent's. Greed stops at two
// men, or a dead draw with many kings would outrank real chances.
static inline Score ambition_bonus(const Style *style, const Position *position, bool is_our_turn) {
    const Score for_pieces = style->keeping * piece_count(position) / 100;
    const Score for_material =
        style->greed *
        clamp_int(material_balance(position), -2 * MATERIAL_PIECE, 2 * MATERIAL_PIECE) /
        MATERIAL_PIECE;
    return for_material + (is_our_turn ? for_pieces : -for_pieces);
}

// A beginner counts pieces, and anyone misjudges a position the same way each time they think of
// it. The error stays well under a man, so that nothing is given away at random.
static inline Score misjudge(const Style *style, const Position *position, Score score) {
    const Score counted = material_balance(position) * 100 / MATERIAL_PIECE;
    const uint64_t bits = scramble(position_key(position) + style->seed);
    const int bell = (int)(bits & 0xFF) + (int)(bits >> 8 & 0xFF) + (int)(bits >> 16 & 0xFF) - 382;
    return score + (counted - score) * style->naivety / 100 + bell * style->roughness / 128;
}

// Differs for any two styles that score differently.
static inline HashKey style_key(const Style *style, Side our_side) {
    const uint64_t ambition = (uint64_t)style->pressing << 48 | (uint64_t)style->keeping << 32 |
                              (uint32_t)style->greed << 1 | (is_ambitious(style) ? our_side : 0);
    const uint64_t errors =
        (uint64_t)style->seed << 32 | (uint32_t)style->roughness << 16 | (uint32_t)style->naivety;
    return scramble(scramble(ambition) ^ errors);
}
