// What the process has used, in measures that a busy machine does not inflate. Load can only make
// a call last longer and work less, so scenarios bound its duration below and its work above.
#pragma once

#include "base/platform.h"

// Processor time of all threads. The difference of two readings may be up to 20 ms off.
Millis work_millis(void);

// Besides the main one.
int threads_started(void);
int threads_running(void);
