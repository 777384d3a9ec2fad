// Finds out what is true of a position and solution that a file offers as an exercise.
#pragma once

#include "review/exercise.h"

// Gives the exercise its task, or says why it is none and leaves it as it was. The solution is
// reviewed as a game is, so a win too deep for the search is still seen if the solution shows it.
// The analyst's limits are the budget of a move. What a stopped analyst finds is worth nothing.
bool check_exercise(Analyst *analyst, Exercise *exercise, Error *error);
