// The limited levels. One errs as a person does: it looks less far ahead, and judges roughly what
// it sees. It still plays captures out, so it sees a piece left hanging.
#pragma once

#include "base/random.h"
#include "eval/network.h"

// The child's step lies below level 1. It has no number that users see: 0 is no limit.
enum { CHILD_LEVEL = -1, MAX_LEVEL = 9, MAX_LEVEL_NODES = 200000 };

// All zero for full strength.
typedef struct {
    int depth;
    int naivety;   // percent of the evaluation that only counts pieces
    Score noise;   // the typical error of the evaluation
    uint32_t seed; // which positions are misjudged, and which way
} Level;

// From 1 to MAX_LEVEL, or CHILD_LEVEL, for a move in this position.
Level level_for(int number, const Position *position, uint32_t seed);

// A beginner counts pieces, and anyone misjudges a position the same way each time they think of
// it. From level 1 up the error stays well under a man, so that nothing is given away at random.
static inline Score misjudge(const Level *level, const Position *position, Score eval) {
    const Score counted = naive_material_weight(position->variant) * material_balance(position) *
                          100 / MATERIAL_PIECE;
    const uint64_t bits = scramble(position_key(position) + level->seed);
    const int bell = (int)(bits & 0xFF) + (int)(bits >> 8 & 0xFF) + (int)(bits >> 16 & 0xFF) - 382;
    return eval + (counted - eval) * level->naivety / 100 + bell * level->noise / 128;
}
