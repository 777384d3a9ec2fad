// The one rounding of every percentage that players are shown.
#pragma once

#include <stdbool.h>

#include "base/numbers.h"

// The nearest. A half goes towards 50, so that the two sides' figures add up to 100.
static inline int rounded_percent(int64_t part, int64_t whole) {
    return (int)((200 * part + whole - (2 * part > whole)) / (2 * whole));
}

// Of an expected result in thousandths. Only a proof is a sure win or loss.
static inline int expected_percent(int expected, bool is_certain) {
    const int margin = is_certain ? 0 : 1;
    return clamp_int(rounded_percent(expected, 1000), margin, 100 - margin);
}
