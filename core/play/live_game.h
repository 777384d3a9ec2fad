// Include "live/live_game.h" in its place.
#pragma once

#include "eval/score.h"
#include "rules/game.h"

bool accepts_draw(const Game *game, Score score, bool is_proven_draw);
