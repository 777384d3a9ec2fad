// Correction history: by how much searches have lately found the evaluation to be out, in positions
// that have a part in common with this one. The parts are each side's pieces, and each wing.
#pragma once

#include "base/numbers.h"
#include "eval/score.h"
#include "rules/position.h"

enum { CORRECTED_PARTS = 4, CORRECTION_BITS = 12, CORRECTION_LIMIT = 1024 };

typedef struct {
    int16_t errors[2][CORRECTED_PARTS][1 << CORRECTION_BITS];
} Corrections;

static inline uint32_t slot_of_part(const Position *position, int part) {
    const SquareSet white = pieces_of(position, WHITE);
    const SquareSet black = pieces_of(position, BLACK);
    const SquareSet left = 0x33333333U; // a wing's black pieces fit in the other wing's bits
    const uint32_t parts[CORRECTED_PARTS] = {white, black, (white & left) | (black & left) << 2,
                                             (white & ~left) | (black & ~left) >> 2};
    return (parts[part] ^ parts[part] >> 15) * 0x9E3779B1U >> (32 - CORRECTION_BITS);
}

// What to add to the evaluation: up to twice `weight` points.
static inline Score correction_of(const Corrections *corrections, const Position *position,
                                  int weight) {
    int sum = 0;
#pragma GCC unroll 4
    for (int part = 0; part < CORRECTED_PARTS; part++) {
        sum += corrections->errors[position->turn][part][slot_of_part(position, part)];
    }
    return weight * sum / (2 * CORRECTION_LIMIT);
}

// `error` is what a search of this depth found, less the corrected evaluation. Old errors fade as
// in the move histories.
static inline void learn_correction(Corrections *corrections, const Position *position, Score error,
                                    int depth) {
    enum { MOST_ERROR = 60, MOST_STEP = CORRECTION_LIMIT / 4 };
    const int step =
        clamp_int(clamp_int(error, -MOST_ERROR, MOST_ERROR) * depth, -MOST_STEP, MOST_STEP);
#pragma GCC unroll 4
    for (int part = 0; part < CORRECTED_PARTS; part++) {
        int16_t *sum = &corrections->errors[position->turn][part][slot_of_part(position, part)];
        *sum = (int16_t)(*sum + step - *sum * score_magnitude(step) / CORRECTION_LIMIT);
    }
}
