// The terms of play, which `game` and `match` both take as flags.
#pragma once

#include "arena/players/spec.h"
#include "common/command.h"
#include "common/match/arbiter.h"
#include "embedded.h"

typedef struct {
    SharedSettings shared;
    int64_t margin;
    int64_t patience;
    bool ends_table_draws;
} GivenTerms;

#define USUAL_TERMS ((GivenTerms){.patience = 10000})

// clang-format off
#define TERMS_FLAGS(terms)                                                                         \
    variant_flag(&(terms).shared.variant),                                                         \
    {"clock", "CLOCK", "for both players (4+0.15, unless they have another limit)",                \
     .text = &(terms).shared.clock},                                                               \
    {"each", "SETTINGS", "settings for both players, such as nodes=5000,OwnBook=off",              \
     .text = &(terms).shared.settings},                                                            \
    {"margin", "MS", "forgive an overstep of the clock by this much (0)",                          \
     .number = &(terms).margin, .max = 3600000},                                                   \
    {"patience", "MS", "silence this long past the clock is a hang (10000)",                       \
     .number = &(terms).patience, .min = 1, .max = 86400000},                                      \
    {"table-draws", NULL, "end a game once the built-in table calls it drawn",                     \
     .is_on = &(terms).ends_table_draws}
// clang-format on

static inline Outcome end_table_draw(const MatchGame *played) {
    const Position *position = &played->game.position;
    const Outcome known = builtin_probe(embedded_table(position->variant), position).outcome;
    return known == OUTCOME_DRAW ? known : OUTCOME_UNKNOWN;
}

static inline Terms terms_from(const GivenTerms *given) {
    return (Terms){given->margin, given->patience, given->ends_table_draws ? end_table_draw : NULL};
}
