// One game between two contestants: their clocks, their forfeits, and the result.
#pragma once

#include "common/match/contestant.h"

typedef struct {
    int64_t margin;   // milliseconds of overstep that are forgiven
    int64_t patience; // milliseconds past the clock after which a silent player has hung
    // May end a game that the rules let go on, with an outcome for the side to move. May be NULL.
    Outcome (*adjudicate)(const MatchGame *played);
} Terms;

typedef struct {
    Position start;
    Contestant *players[2]; // by side
    uint64_t seeds[2];
    // Called after each move, with the position before it. May be NULL.
    void (*watch)(const MatchGame *played, const Position *before, void *context);
    void *context;
} Pairing;

void play_game(const Pairing *pairing, const Terms *terms, MatchGame *played);

// The clock after a move that took this long. An overstep that was forgiven leaves no debt.
Micros clock_after_move(MatchClock clock, Micros left, Micros spent);
