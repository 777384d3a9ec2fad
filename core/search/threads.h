// A search from start to answer, on one thread or several. All search the same tree and share the
// transposition table (Lazy SMP), and abdada.h keeps them on different moves.
#pragma once

#include "search/task.h"

// The workers of one search at a time. They keep their histories from move to move.
typedef struct SearchThreads SearchThreads;

SearchThreads *threads_create(void); // NULL when memory is short
void threads_destroy(SearchThreads *threads);
void threads_clear_histories(SearchThreads *threads); // and no search is resumed

size_t memory_per_thread(void);

// The calling thread is the main one. Helpers that the system refuses are done without.
Answer threads_search(SearchThreads *threads, const Task *task);
