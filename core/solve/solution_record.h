// A solution in words, and as a game with variations.
#pragma once

#include "notation/square_text.h"
#include "pdn/record.h"
#include "solve/solution.h"

// "win", "draw", "loss" or "unknown".
const char *result_name(Outcome result);

// Adds to a record that starts from the solution's position: the result and the keys as a comment,
// and then the tree. A move that alone keeps the result has "!", and comments give the duals and
// the ends of lines.
void pdn_add_solution(PdnGame *record, const Solution *solution, SquareStyle style,
                      Language language);
