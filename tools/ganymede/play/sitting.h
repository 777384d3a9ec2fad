// A game between a person and the engine: its moves, its clocks and how it ended.
#pragma once

#include "base/platform.h"
#include "pdn/record.h"
#include "rules/game.h"

typedef struct {
    Millis initial; // 0 for a game without clocks
    Millis increment;
} TimeControl;

typedef struct {
    Move move;
    Millis clock_before; // the mover's
} Turn;

// The draw rules end every game long before this.
enum { MAX_TURNS = 10000 };

typedef struct {
    Position start;
    Side person;
    TimeControl control;
    Game game;
    Millis clocks[2]; // as they stood when the turn began
    Millis turn_started;
    GameResult result;
    char ending[128]; // the result in words, with its rule
    bool has_resigned;
    bool is_unsaved;
    int turn_count;
    Turn turns[MAX_TURNS];
} Sitting;

void sitting_start(Sitting *sitting, const Position *start, Side person, TimeControl control);

static inline bool sitting_is_over(const Sitting *sitting) {
    return sitting->result != RESULT_UNKNOWN;
}

static inline bool sitting_has_clocks(const Sitting *sitting) {
    return sitting->control.initial > 0;
}

// What the side's clock shows now.
Millis sitting_clock(const Sitting *sitting, Side side);

// Ends the game if the mover's time has run out.
void sitting_check_flag(Sitting *sitting);

// Plays a legal move in a game that is not over.
void sitting_play(Sitting *sitting, Move move);

// The same for a move made before the clocks were started.
void sitting_replay(Sitting *sitting, Move move);

void sitting_resign(Sitting *sitting);

// Takes back a resignation, or else all from the person's last move on. False if there is neither.
bool sitting_undo(Sitting *sitting);

// The number of the move that is to be played.
int sitting_move_number(const Sitting *sitting);
