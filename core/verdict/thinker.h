// A search from start to answer. The search itself knows only scores: this consults the tablebases
// before it, runs it an iteration at a time, and says what may be claimed of its lines.
#pragma once

#include "search/task.h"
#include "verdict/line.h"

// For one search at a time. It keeps its histories from move to move.
typedef struct Thinker Thinker;

Thinker *thinker_create(void); // NULL when memory is short
void thinker_destroy(Thinker *thinker);
void thinker_forget(Thinker *thinker); // its histories, and the search that the next might resume

// The calling thread is the main one.
Answer thinker_search(Thinker *thinker, const Task *task);
