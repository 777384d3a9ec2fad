// The numbers that shape the search. `train tune` improves them by SPSA.
#pragma once

#include <stdint.h>

// X(name, value, a change that is worth testing). Late move reductions are in 1/64 of a ply;
// ProbCut's depth and the doubt's part in a margin are in 64ths too.
// clang-format off
#define TUNING_PARAMETERS(X) \
    X(aspiration_window, 7, 3) \
    X(reverse_futility_base, 5, 6) \
    X(reverse_futility_per_ply, 12, 4) \
    X(probcut_base, 33, 6) \
    X(probcut_per_ply, 1, 2) \
    X(futility_base, 3, 6) \
    X(futility_per_ply, 11, 5) \
    X(singular_depth, 10, 2) \
    X(singular_margin, -8, 5) \
    X(lmr_base, 67, 16) \
    X(lmr_growth, 32, 8) \
    X(lmr_pv, 126, 24) \
    X(lmr_cut_node, 41, 24) \
    X(lmr_sacrifice, 8, 24) \
    X(lmr_history, 38, 14) \
    X(history_bonus, 215, 50) \
    X(pattern_weight, 18, 5) \
    X(continuation_weight, 15, 5) \
    X(lmr_deficit, 35, 16) \
    X(lmr_threatened, -27, 24) \
    X(lmr_doubt, 40, 14) \
    X(lmr_capture, 73, 40) \
    X(policy_weight, 48, 10) \
    X(late_move_base, 41, 30) \
    X(late_move_per_ply, 42, 12) \
    X(late_move_doubt, 21, 12) \
    X(late_move_deficit, 13, 12) \
    X(reverse_futility_doubt, 35, 16) \
    X(futility_doubt, 14, 16) \
    X(probcut_doubt, 30, 16) \
    X(probcut_depth, 32, 6) \
    X(iir_depth, 8, 2) \
    X(threat_margin, 14, 10) \
    X(parry_margin, 55, 12) \
    X(parry_limit, 94, 30)
// clang-format on

typedef struct {
#define DECLARE(name, value, step) int32_t name;
    TUNING_PARAMETERS(DECLARE)
#undef DECLARE
} Tuning;

static inline Tuning tuning_default(void) {
#define INITIALISE(name, value, step) .name = (value),
    return (Tuning){TUNING_PARAMETERS(INITIALISE)};
#undef INITIALISE
}
