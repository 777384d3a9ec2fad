// What the leader settles about the root before the first iteration.
#pragma once

#include "search/worker.h"

// Asks the databases, keeps the moves that hold the result, and salts the hash table to match.
void survey_root(Worker *leader);

// What a search under a clock is about, or 0 if it is not of a kind that another can take up.
HashKey subject_of(const Worker *leader);

// After pondering on this very position, its lines stand and the next iteration follows.
void take_up_root(Worker *leader, int depth);
