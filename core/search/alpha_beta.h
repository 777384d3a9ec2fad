// The tree search below the root: a principal variation search that ends in a quiescence search.
#pragma once

#include "search/worker.h"

// Searches one move of the root, and fills in its line. The score fails soft, and means nothing
// once the worker is stopped.
void search_root_move(Worker *worker, Move move, Score alpha, Score beta, int depth,
                      Variation *line);
