// The worker's one engine.
#pragma once

#include "engine.h"
#include "page.h"

// Made at the first call.
Engine *worker_engine(void);

// Passes on notices, and stops when the page asks.
Listener page_listener(void);

// The outcomes are the mover's: that of the game, and a win or a loss that is only in theory.
JsonProof json_proof(Side mover, Outcome in_play, Outcome in_theory, Verdict rule);
