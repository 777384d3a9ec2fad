// Winning an ending of the embedded table before a draw rule ends the game.
//
// The table counts plies to the end, while the rules count plies since a man moved or the material
// changed. Of two equally quick wins, one may run into a limit; see docs/endgames.md.
//
// Both functions pick from the legal moves in `candidates`, and are false if the table shows no
// win among them.
#pragma once

#include "base/platform.h"
#include "rules/game.h"

// The quickest win, with ties broken in such a way that a side which always plays this move from
// fresh counters wins within the draw rules against every defence.
bool find_standard_win(const Position *position, const MoveList *candidates, Move *move);

// The same, unless the game's counters or repetitions let the defence hold out against it, and
// another move is proved by the deadline to win in time.
bool find_timely_win(const Game *game, const MoveList *candidates, Micros deadline, Move *move);
