// The verdict of an arbiter who can see a won ending.
#pragma once

#include "rules/game.h"

// As `game_verdict`, but the five-move rules lapse while the stronger side has a won position.
Verdict referee_verdict(const Game *game);
