// Keeps the engine's game in step with the host's, which sends positions rather than moves.
#pragma once

#include "engine.h"

// For "set gamehist".
void sync_history(Engine *engine, const Game *given);

// For `getmove`. Keeps the history that was given or, for a host that sends none, our own.
void sync_position(Engine *engine, const Position *position, bool was_interrupted);
