// The numbers that shape the search. `train tune` improves them by SPSA.
#pragma once

#include <stdint.h>

#include "rules/variant.h"

// X(name, value, the value in giveaway, a change that is worth testing). Late move reductions are
// in 1/64 of a ply; ProbCut's depth and the doubt's part in a margin are in 64ths too.
// clang-format off
#define TUNING_PARAMETERS(X) \
    X(aspiration_window, 7, 12, 3) \
    X(reverse_futility_base, 5, 10, 6) \
    X(reverse_futility_per_ply, 12, 10, 4) \
    X(probcut_base, 33, 47, 6) \
    X(probcut_per_ply, 1, 2, 2) \
    X(futility_base, 3, -3, 6) \
    X(futility_per_ply, 11, 4, 5) \
    X(singular_depth, 10, 9, 2) \
    X(singular_margin, -8, -17, 5) \
    X(lmr_base, 67, 38, 16) \
    X(lmr_growth, 32, 41, 8) \
    X(lmr_pv, 126, 87, 24) \
    X(lmr_cut_node, 41, -43, 24) \
    X(lmr_sacrifice, 8, -47, 24) \
    X(lmr_history, 38, 30, 14) \
    X(history_bonus, 215, 248, 50) \
    X(pattern_weight, 18, 9, 5) \
    X(continuation_weight, 15, 11, 5) \
    X(lmr_deficit, 35, 59, 16) \
    X(lmr_threatened, -27, -39, 24) \
    X(lmr_doubt, 40, 9, 14) \
    X(lmr_capture, 73, 74, 40) \
    X(policy_weight, 48, 49, 10) \
    X(late_move_base, 41, 3, 30) \
    X(late_move_per_ply, 42, 55, 12) \
    X(late_move_doubt, 21, 20, 12) \
    X(late_move_deficit, 13, 25, 12) \
    X(reverse_futility_doubt, 35, 27, 16) \
    X(futility_doubt, 14, 9, 16) \
    X(probcut_doubt, 30, 6, 16) \
    X(probcut_depth, 32, 25, 6) \
    X(iir_depth, 8, 12, 2) \
    X(threat_margin, 14, -5, 10) \
    X(parry_margin, 55, 36, 12) \
    X(parry_limit, 94, 127, 30)
// clang-format on

typedef struct {
#define DECLARE(name, value, in_giveaway, step) int32_t name;
    TUNING_PARAMETERS(DECLARE)
#undef DECLARE
} Tuning;

static inline Tuning tuning_default(Variant variant) {
#define INITIALISE(name, value, in_giveaway, step)                                                 \
    .name = variant == GIVEAWAY ? (in_giveaway) : (value),
    return (Tuning){TUNING_PARAMETERS(INITIALISE)};
#undef INITIALISE
}
