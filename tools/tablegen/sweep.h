// Passes results along the quiet moves of a material whose grids have been seeded.
#pragma once

#include "common/jobs.h"
#include "tablegen/grid.h"

// The sides take turns until nothing changes. What is left open is drawn.
void sweep_until_settled(Variant variant, Grid grids[2], JobQueue *queue);
