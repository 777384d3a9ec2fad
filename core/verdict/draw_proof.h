// Proves draws outside the tablebases. The search's own 0 is no proof, since it prunes.
#pragma once

#include "search/worker.h"
#include "verdict/findings.h"

// For the main worker, between iterations. Tries the lines that end in a drawn table position, and
// marks the moves that are proved not to win or not to lose. False if there was none to try.
bool prove_draws(Findings *findings, Worker *worker);
