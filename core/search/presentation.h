// The search's lines as the user should see them.
#pragma once

#include "search/worker.h"

// Takes the search's private terms out of the scores, and plays table wins out to their end.
// Fills as many lines as the request asks for and the search has, and at least one, best first.
// The first is a loss only if every move is proved to lose.
int present_lines(const Worker *worker, Line *lines);
