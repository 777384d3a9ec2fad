// Writes a solved material as a table file.
#pragma once

#include "ganymede/tables/solver.h"

// The file gets its name only when it is whole, so an interruption leaves no half of one.
bool write_table_file(const Solution *solution, const char *folder, Error *error);
