// The limited levels. docs/levels.md has the ladder as measured.
#pragma once

#include "search/task.h"

// Makes the task play at a level from 1 to MAX_LEVEL, whatever the speed of the machine.
void limit_to_level(Task *task, int level, uint32_t seed);
