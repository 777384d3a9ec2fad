// What the draw rules do to a win that the solver has proved.
#pragma once

#include "endgame/distance.h"
#include "solve/prover.h"

// Of a game that is won or lost for the side to move: by the distances, or else by a replay of the
// proof, which can show only that it is in time.
Distance time_proof(Prover *prover, const Game *game, Outcome outcome);

// For the winner's move that keeps the win in theory. False unless it draws on the spot, or the
// distances prove it late.
bool is_late_move(Prover *prover, const Game *game, Move move);

// The winner's quickest conversion in time. False if the distances know none.
bool find_timely_move(Prover *prover, const Game *game, Move *move);
