// The numbers that shape the search. Each game's are in its tuning.inc, and `train tune` improves
// them by SPSA.
#pragma once

#include <stdint.h>

#include "rules/variant.h"

// X(name, a change that is worth testing). Late move reductions are in 1/64 of a ply;
// ProbCut's depth and the doubt's part in a margin are in 64ths too.
// clang-format off
#define TUNING_PARAMETERS(X) \
    X(aspiration_window, 3) \
    X(reverse_futility_base, 6) \
    X(reverse_futility_per_ply, 4) \
    X(probcut_base, 6) \
    X(probcut_per_ply, 2) \
    X(futility_base, 6) \
    X(futility_per_ply, 5) \
    X(singular_depth, 2) \
    X(singular_margin, 5) \
    X(lmr_base, 16) \
    X(lmr_growth, 8) \
    X(lmr_pv, 24) \
    X(lmr_cut_node, 24) \
    X(lmr_sacrifice, 24) \
    X(lmr_history, 14) \
    X(history_bonus, 50) \
    X(pattern_weight, 5) \
    X(continuation_weight, 5) \
    X(lmr_deficit, 16) \
    X(lmr_threatened, 24) \
    X(lmr_doubt, 14) \
    X(lmr_capture, 40) \
    X(policy_weight, 10) \
    X(late_move_base, 30) \
    X(late_move_per_ply, 12) \
    X(late_move_doubt, 12) \
    X(late_move_deficit, 12) \
    X(reverse_futility_doubt, 16) \
    X(futility_doubt, 16) \
    X(probcut_doubt, 16) \
    X(probcut_depth, 6) \
    X(iir_depth, 2) \
    X(threat_margin, 10) \
    X(parry_margin, 12) \
    X(parry_limit, 30) \
    X(double_extension_margin, 5) \
    X(hindsight_margin, 4) \
    X(correction_weight, 6)
// clang-format on

typedef struct {
#define DECLARE(name, step) int32_t name;
    TUNING_PARAMETERS(DECLARE)
#undef DECLARE
} Tuning;

static inline Tuning tuning_default(Variant variant) {
    static const Tuning TUNINGS[VARIANT_COUNT] = {
#include "games/all_tuning.inc"
    };
    return TUNINGS[variant];
}
