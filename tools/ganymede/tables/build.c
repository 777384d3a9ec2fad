#include "ganymede/tables/jobs.h"
#include "ganymede/tables/writer.h"

bool build_file(const char *folder, Material material, Crew *crew, Error *error) {
    Endings *library = library_open(folder, material, error);
    if (library == NULL) {
        return false;
    }
    Solution solution;
    const bool is_solved = solve_material(&solution, material, library, crew, error);
    endings_destroy(library); // first, because Windows cannot replace a file that is open
    if (!is_solved) {
        return false;
    }
    const bool is_written = write_table_file(&solution, folder, error);
    solution_free(&solution);
    return is_written;
}
