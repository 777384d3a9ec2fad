// A search on a thread of our own, which fills the hash table while the opponent thinks.
// The callers take turns.
#pragma once

#include "engine.h"

// Ends any earlier one first. Does nothing if the system has no thread to spare.
void ponder_start(Engine *engine, const Request *request);

// Returns when the thread has left the DLL's code for good. Safe under the loader's lock.
void ponder_end(void);
