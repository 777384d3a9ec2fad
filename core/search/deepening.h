// The search of the root, one ply deeper each time.
#pragma once

#include "search/worker.h"

// Starts one ply past `worker->depth`. Leaves the best moves and their lines first in
// `worker->root`.
void deepen(Worker *worker);
