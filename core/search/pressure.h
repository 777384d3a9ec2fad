// A deep search trusts the opponent to defend perfectly, so nearly every line ends in a draw. Yet
// the longer a defence stays hard, the likelier it is to fail. So play values a line by the
// judgements along its way, as well as by the one at its end.
#pragma once

#include "base/numbers.h"
#include "eval/score.h"

enum {
    PRESSURE_CHOICES = 32, // how far it is followed, in plies that are not forced
    PRESSURE_LIMIT = 60,   // a larger lead makes the defence no harder
    PRESSURE_PER_POINT = 1024,
};

// Along the line from the root, for the root's side to move.
typedef struct {
    int32_t total;
    int16_t latest; // what the last choice added
    int16_t choices;
} Pressure;

// What one choice adds. At a `weight` of 100 percent, a whole line adds its mean judgement.
static inline int16_t pressure_step(Score judgement, int weight) {
    return (int16_t)(clamp_int(judgement, -PRESSURE_LIMIT, PRESSURE_LIMIT) * weight *
                     PRESSURE_PER_POINT / (100 * PRESSURE_CHOICES));
}

static inline bool is_complete(Pressure pressure) { return pressure.choices >= PRESSURE_CHOICES; }

static inline Pressure pressure_after(Pressure pressure, int16_t step) {
    return (Pressure){pressure.total + step, step, (int16_t)(pressure.choices + 1)};
}

// A line that ends early is taken to go on as it ended, so that lines of any length compare.
static inline Pressure pressure_completed(Pressure pressure, int16_t step) {
    return (Pressure){pressure.total + step * (PRESSURE_CHOICES - pressure.choices), step,
                      PRESSURE_CHOICES};
}

// What a lead of `points` would add over the rest of the line.
static inline Score pressure_to_come(Pressure pressure, Score points, int weight) {
    return points * weight * (PRESSURE_CHOICES - pressure.choices) / (100 * PRESSURE_CHOICES);
}

static inline Score pressure_points(Pressure pressure) {
    return pressure.total / PRESSURE_PER_POINT;
}
