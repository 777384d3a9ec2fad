// A search from start to answer, on one thread or several that share the hash table.
#pragma once

#include "search/task.h"

// The workers of one search at a time. They keep their histories from move to move.
typedef struct Team Team;

Team *team_create(void); // NULL when memory is short
void team_destroy(Team *team);
void team_forget(Team *team);

// The memory that each thread needs.
size_t team_bytes_per_thread(void);

// The calling thread leads. Helpers that the system refuses are done without.
Answer team_search(Team *team, const Task *task);
