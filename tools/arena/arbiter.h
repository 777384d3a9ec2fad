// One game between two players: the clocks, the legality of every move, and the verdict.
#pragma once

#include "arena/players/player.h"
#include "common/command.h"
#include "pdn/record.h"

// The terms of play, which `game` and `match` both take as flags.
typedef struct {
    SharedSettings shared;
    int64_t margin;   // milliseconds of overstep that are forgiven
    int64_t patience; // milliseconds past the clock after which a silent player has hung
    bool ends_table_draws;
} Terms;

#define USUAL_TERMS ((Terms){.patience = 10000})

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

// A move that has just been played.
typedef struct {
    const Position *before;
    Move move;
    int ply;
    const Reply *reply;
    const Micros *clocks; // by side, after the move
} MoveEvent;

typedef struct {
    Player *players[2]; // by side
    Position start;
    uint64_t seed;
    const Terms *terms;
    void (*watch)(const MoveEvent *event, void *context); // may be NULL
    void *context;
} Pairing;

typedef struct {
    PdnGame record;  // the caller frees it
    Forfeit forfeit; // always the loser's
    bool is_table_draw;
    int plies;
    Micros time_used[2];
    char reason[256];
} PlayedGame;

PlayedGame play_game(const Pairing *pairing);

// Such as "+0.31", or "+X5" for a win in five moves and "+D5" for one from a database.
void text_add_reported_score(Text *text, int32_t score);
