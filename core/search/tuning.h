// The numbers that shape the search. `train tune` improves them by SPSA.
#pragma once

#include <stdint.h>

// X(name, value, a change that is worth testing). Reductions are in 1/64 of a ply.
#define TUNING_PARAMETERS(X)                                                                       \
    X(aspiration_window, 8, 3)                                                                     \
    X(static_cut_base, 8, 6)                                                                       \
    X(static_cut_per_ply, 14, 4)                                                                   \
    X(shallow_cut_base, 12, 6)                                                                     \
    X(shallow_cut_per_ply, 4, 2)                                                                   \
    X(futility_base, 14, 6)                                                                        \
    X(futility_per_ply, 14, 5)                                                                     \
    X(singular_depth, 6, 2)                                                                        \
    X(singular_margin, 14, 5)                                                                      \
    X(reduction_base, 32, 16)                                                                      \
    X(reduction_growth, 36, 8)                                                                     \
    X(reduction_in_line, 64, 24)                                                                   \
    X(reduction_at_cut, 40, 24)                                                                    \
    X(reduction_of_offers, 0, 24)                                                                  \
    X(reduction_by_history, 40, 14)                                                                \
    X(history_bonus, 160, 50)                                                                      \
    X(pattern_weight, 16, 5)                                                                       \
    X(reply_weight, 16, 5)                                                                         \
    X(shot_margin, 0, 30)                                                                          \
    X(threat_margin, 5000, 30)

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
