// The principal variation search below the root.
#pragma once

#include "search/worker.h"

// Fails soft. The score means nothing once the worker is stopped.
// `expects_cut` says that some move should reach beta, which makes late moves less worth trying.
Score search_node(Worker *worker, Frame *frame, Score alpha, Score beta, int depth,
                  bool expects_cut);
