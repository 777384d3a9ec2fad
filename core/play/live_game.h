// A game between a human and the engine: its moves, its clocks and how it ended.
#pragma once

#include "endgame/endgame.h"
#include "eval/score.h"
#include "pdn/record.h"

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
    TimeControl control; // the caller sets it before the start
    ByteSpan builtin_table;

    Position start;
    Side human; // the side to move at the start, unless the caller changes it
    Game game;
    Millis clocks[2]; // as they stood when the turn began
    Millis turn_started;
    GameResult result;
    char ending[128]; // the result in words, with its rule
    bool has_resigned;
    bool is_unsaved;
    int turn_count;
    Turn turns[MAX_TURNS];
} LiveGame;

// Starts at the end of the record's main line, with fresh clocks. The table is that of its game.
void live_game_resume(LiveGame *live, const PdnGame *record, ByteSpan builtin_table);

// The moves and the result, with no tags. The caller frees it.
PdnGame live_game_record(const LiveGame *live);

static inline bool live_game_is_over(const LiveGame *live) {
    return live->result != RESULT_UNKNOWN;
}

static inline bool live_game_has_clocks(const LiveGame *live) { return live->control.initial > 0; }

// What the side's clock shows now.
Millis live_game_clock(const LiveGame *live, Side side);

// Ends the game if the mover's time has run out, and says whether it did so.
bool live_game_check_flag(LiveGame *live);

// Plays a legal move in a game that is not over.
void live_game_play(LiveGame *live, Move move);

void live_game_resign(LiveGame *live);

// Whether the engine agrees to a draw, given what a search at full strength promises its side.
bool accepts_draw(const Game *game, Score score, bool is_proven_draw);

// Takes back a resignation, or else all from the human's last move on. False if there is neither.
bool live_game_undo(LiveGame *live);

// The number of the move that is to be played.
int live_game_move_number(const LiveGame *live);
