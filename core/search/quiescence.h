// The search beyond the horizon, which goes on until the position is calm enough to judge.
#pragma once

#include "search/worker.h"

// `may_parry` gives one more ply to a side that is threatened with a capture.
Score quiesce(Worker *worker, Frame *frame, Score alpha, Score beta, bool may_parry);
