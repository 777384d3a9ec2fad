// The games of a match so far. They are numbered from 0: games 2n and 2n + 1 are pair n, and the
// first player has White in the even one.
#pragma once

#include "common/match/contestant.h"
#include "common/statistics.h"

enum { MAX_GAMES = 1000000 };

typedef enum { FIRST, SECOND } Seat;

static inline Side side_of_seat(Seat seat, int game) {
    return (game + seat) % 2 == 0 ? WHITE : BLACK;
}

typedef struct {
    bool is_played;
    Outcome outcome; // the first player's, and so the half points that it earns
    Forfeit forfeit; // the loser's
    int32_t plies;
    Millis time_used[2]; // by seat
} Result;

// Starts zeroed. It is large, but memory that no game has touched costs nothing.
typedef struct {
    int count;
    int outcomes[OUTCOME_WIN + 1];
    Pairs pairs;
    int forfeits[2][FORFEIT_COUNT]; // by seat
    int64_t plies;
    Millis time_used[2];
    Result games[MAX_GAMES];
} Tally;

// False, and nothing changes, if that game has a result already.
bool tally_add(Tally *tally, int game, Result result);

// Such as "+5 =12 -3".
void text_add_outcomes(Text *text, const Tally *tally);
