// Varied positions to start games from.
#pragma once

#include "base/random.h"
#include "eval/evaluator.h"
#include "rules/game.h"

// Neither side has a capture, and the game is not over.
bool is_quiet(const Position *position);

// A random move, and if `is_careful` one that gives the opponent no capture, where there is such.
// The position must have a legal move.
Move random_move_in(const Position *position, bool is_careful, Random *random);

// The position after at least this many random plies, mostly careful, once it is calm.
Position random_opening(const Position *from, int plies, Random *random);

// Five to twelve pieces, some of them kings, with nearly equal material unless pieces are given
// away.
Position random_ending(Variant variant, Random *random);

// Plays on with moves as likely as the policy thinks them, without a search. Games from the
// opening alone would meet in the same positions half of the time.
Position wander(const Network *network, Position position, int plies, Random *random);
