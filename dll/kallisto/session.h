// One Kallisto host's game: the board, the clock and the searches. Any thread may call any
// function at any time, also from a callback. No string is NULL.
#pragma once

#include "notation/move_text.h"

void session_initialise(int megabytes);
void session_end(void);

void session_new_game(void);
void session_set_up(const char *position);
void session_play(const char *move);

void session_set_time_control(int minutes, int increment_ms);
void session_set_time(int own_ms);

// Plays the opponent's `reply` unless that is NULL, searches, and plays and returns our move.
// Returns "" if it played none of its own.
MoveText session_think(const char *reply);

void session_analyse(void);
void session_ponder(void);
void session_stop(void);
