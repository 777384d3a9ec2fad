// The numbers that shape the search. `train tune` improves them by SPSA.
#pragma once

#include <stdint.h>

// X(name, value, a change that is worth testing). Late move reductions are in 1/64 of a ply.
// clang-format off
#define TUNING_PARAMETERS(X) \
    X(aspiration_window, 9, 3) \
    X(reverse_futility_base, 11, 6) \
    X(reverse_futility_per_ply, 17, 4) \
    X(probcut_base, 27, 6) \
    X(probcut_per_ply, 2, 2) \
    X(futility_base, 14, 6) \
    X(futility_per_ply, 15, 5) \
    X(singular_depth, 10, 2) \
    X(singular_margin, 8, 5) \
    X(lmr_base, 81, 16) \
    X(lmr_growth, 46, 8) \
    X(lmr_pv, 69, 24) \
    X(lmr_cut_node, 13, 24) \
    X(lmr_sacrifice, -5, 24) \
    X(lmr_history, 46, 14) \
    X(history_bonus, 190, 50) \
    X(pattern_weight, 16, 5) \
    X(continuation_weight, 22, 5) \
    X(lmr_deficit, 11, 16) \
    X(lmr_threatened, -13, 24)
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
