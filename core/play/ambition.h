// How play presses for a win. A deep search trusts the opponent to defend perfectly, so it finds
// nearly every line drawn. Left to itself it would give material away and exchange at random.
#pragma once

#include "base/numbers.h"
#include "eval/network.h"

// All zero for objective play.
typedef struct {
    int keeping;  // hundredths of a point for each piece on the board, to our side only
    int greed;    // points for each man ahead, in an ending that the tables call drawn
    int pressure; // the weight of the evaluations along a line, in percent
} Ambition;

static inline Ambition ambition_of(int percent) {
    return (Ambition){60 * percent / 100, 16 * percent / 100, 90 * percent / 100};
}

static inline bool is_ambitious(const Ambition *ambition) {
    return (ambition->pressure | ambition->greed | ambition->keeping) != 0;
}

// These two are for the side to move.
static inline Score keeping_bonus(const Ambition *ambition, const Position *position,
                                  bool is_our_turn) {
    const Score for_pieces = ambition->keeping * piece_count(position) / 100;
    return is_our_turn ? for_pieces : -for_pieces;
}

// It stops at two men, or a dead draw with many kings would outrank real chances. In giveaway
// a lead is no asset.
static inline Score greed_bonus(const Ambition *ambition, const Position *position) {
    const Score lead =
        clamp_int(material_balance(position), -2 * MATERIAL_PIECE, 2 * MATERIAL_PIECE);
    return rules_of(position)->no_move_wins ? 0 : ambition->greed * lead / MATERIAL_PIECE;
}

// The longer a defence stays hard, the likelier it is to fail. So a line is valued by the
// evaluations along its way, as well as by the one at its end. This sums them, for our side.
typedef struct {
    int32_t total;
    int16_t latest; // what the last choice added
    int16_t choices;
} Pressure;

enum {
    PRESSURE_CHOICES = 32, // how far it is followed, in plies that are not forced
    PRESSURE_LIMIT = 60,   // a larger lead makes the defence no harder
    PRESSURE_PER_POINT = 1024,
};

// What one choice adds. At a `weight` of 100 percent, a whole line adds its mean evaluation.
static inline int16_t pressure_step(Score eval, int weight) {
    return (int16_t)(clamp_int(eval, -PRESSURE_LIMIT, PRESSURE_LIMIT) * weight *
                     PRESSURE_PER_POINT / (100 * PRESSURE_CHOICES));
}

static inline int choices_to_come(Pressure pressure) { return PRESSURE_CHOICES - pressure.choices; }

static inline Pressure pressure_after(Pressure pressure, int16_t step) {
    return (Pressure){pressure.total + step, step, (int16_t)(pressure.choices + 1)};
}

static inline Score pressure_so_far(Pressure pressure) {
    return pressure.total / PRESSURE_PER_POINT;
}

// A line that ends early is taken to go on as it ended, so that lines of any length compare.
static inline Score pressure_in_all(Pressure pressure, int16_t last_step) {
    return (pressure.total + last_step * choices_to_come(pressure)) / PRESSURE_PER_POINT;
}
