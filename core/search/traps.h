// Among moves that are equally sound, a preference for the one that is hardest to answer.
#pragma once

#include "search/worker.h"

// Sets the biases of the root moves. Called before each iteration; it picks its own moment.
void prefer_traps(Worker *worker);
