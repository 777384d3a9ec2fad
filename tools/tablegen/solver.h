// Solves one material, for both sides to move, from the finished tables that it depends on.
#pragma once

#include "common/jobs.h"
#include "tablegen/grid.h"
#include "tablegen/outcome_cache.h"
#include "tablegen/subtables.h"

typedef struct {
    Variant variant;
    Material material;
    Axis axes[2]; // the mover's, then the waiter's
    Grid grids[2];
} Solution;

// The material's table (0), or that with the other side to move (1).
static inline const Grid *solution_table(const Solution *solution, int table) {
    return &solution->grids[1 - table];
}

// Both add twice the material's entry count to the progress. Only a success needs freeing.
// The first stops before the sweeps.
bool seed_material(Solution *solution, Material material, const Subtables *subtables,
                   OutcomeCache *cache, JobQueue *queue, Error *error);
bool solve_material(Solution *solution, Material material, const Subtables *subtables,
                    OutcomeCache *cache, JobQueue *queue, Error *error);
void solution_free(Solution *solution);
