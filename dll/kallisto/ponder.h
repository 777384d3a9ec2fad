// A search on a thread of our own, which fills the transposition table while the opponent thinks.
// The callers take turns.
#pragma once

#include "engine.h"

// Searches our answer to the expected reply, which is guessed if it is NULL. Ends any earlier
// pondering first, and does nothing if the system has no thread to spare.
void ponder_start(Engine *engine, const Move *expected_reply);

// Returns when the thread has left the DLL's code for good. Safe under the loader's lock.
void ponder_end(void);
