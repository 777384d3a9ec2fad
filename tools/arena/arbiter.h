// One game between two players: the clocks, the legality of every move, and the verdict.
#pragma once

#include "arena/players/player.h"
#include "arena/terms.h"
#include "pdn/record.h"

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
