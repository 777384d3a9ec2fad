// First the grids are seeded with what finished tables say of captures and crownings. Then the
// sides take turns to sweep their quiet moves until nothing changes; what is left open is drawn.
#include "tablegen/solver.h"

#include "tablegen/seeding.h"
#include "tablegen/sweep.h"

static bool allocate(Solution *solution, Error *error) {
    Axis *axes = solution->axes;
    return (axis_create(&axes[0], solution->variant, solution->material.mover) &&
            axis_create(&axes[1], solution->variant, solution->material.waiter) &&
            grid_create(&solution->grids[0], &axes[0], &axes[1]) &&
            grid_create(&solution->grids[1], &axes[1], &axes[0])) ||
           FAIL(error, "out of memory for %s", table_name(solution->material).text);
}

bool seed_material(Solution *solution, Material material, const Subtables *subtables,
                   OutcomeCache *cache, JobQueue *queue, Error *error) {
    *solution = (Solution){subtables->reader.variant, .material = material};
    if (!allocate(solution, error) ||
        !seed_grids(solution->grids, material, subtables, cache, queue, error)) {
        solution_free(solution);
        return false;
    }
    return true;
}

bool solve_material(Solution *solution, Material material, const Subtables *subtables,
                    OutcomeCache *cache, JobQueue *queue, Error *error) {
    if (!seed_material(solution, material, subtables, cache, queue, error)) {
        return false;
    }
    sweep_until_settled(solution->variant, solution->grids, queue);
    return true;
}

void solution_free(Solution *solution) {
    for (int side = 0; side < 2; side++) {
        grid_free(&solution->grids[side]);
        axis_free(&solution->axes[side]);
    }
}
