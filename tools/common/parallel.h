// Runs one function on several threads.
#pragma once

// Calls `work` with each index from 0 to count - 1, all at once, and waits for them. Index 0 runs
// on the calling thread, and so does any for which the system refuses a thread.
void run_parallel(int count, void (*work)(void *context, int index), void *context);
