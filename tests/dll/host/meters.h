// What the process has used, in measures that a busy machine does not inflate. Load can only make a
// call last longer and work less, and it makes no call wait that would not. So scenarios bound a
// call's duration below, and its work and its waiting above.
#pragma once

#include "base/platform.h"

// Processor time of all threads. The difference of two readings may be up to 20 ms off.
Millis work_millis(void);

// From now on, times the loaded DLL's calls of each function by which it can sleep or block.
void meter_waits(void);

// That time, on all threads.
Millis waited_millis(void);

// Besides the main one.
int threads_started(void);
int threads_running(void);
