// Solves materials and writes their files.
#include <stdlib.h>

#include "tablegen/distances.h"
#include "tablegen/writer.h"

FileList list_table_files(int max_pieces) {
    FileList files = {0, calloc(table_file_count(max_pieces) + 1, sizeof(Material))};
    for (Material file = {0}; files.materials != NULL && next_table_file(&file, max_pieces);) {
        files.materials[files.count++] = file;
    }
    return files;
}

static int ranks_behind(Force force) {
    return force.rear_rank == 0 ? 0 : MAN_RANKS - force.rear_rank;
}

int stage_of(Material file) {
    int stage = 1;
    for (int pieces = MIN_TABLE_PIECES; pieces < material_pieces(file); pieces++) {
        stage += pieces + 1;
    }
    return stage + file.mover.men + file.waiter.men + ranks_behind(file.mover) +
           ranks_behind(file.waiter);
}

static bool build_file(const TableFolder *folder, Material file, OutcomeCache *cache,
                       JobQueue *queue, Error *error) {
    Subtables subtables;
    if (!subtables_open(&subtables, folder->builtin, reader_of(folder), file, error)) {
        return false;
    }
    Solution solution;
    const bool is_solved = solve_material(&solution, file, &subtables, cache, queue, error);
    subtables_close(&subtables); // first, because Windows cannot replace a file that is open
    if (!is_solved) {
        return false;
    }
    const bool is_written = write_table_file(&solution, folder, queue, error);
    solution_free(&solution);
    return is_written;
}

bool build_files(const TableFolder *folder, FileList files, FileKind kind, JobQueue *queue,
                 Error *error) {
    OutcomeCache cache = {0};
    bool is_built = true;
    for (int i = 0; i < files.count && is_built; i++) {
        snprintf(queue->detail, sizeof queue->detail, "%s",
                 table_name_as(files.materials[i], kind).text);
        is_built = (kind == FILE_OF_RESULTS ? build_file : build_distance_file)(
            folder, files.materials[i], &cache, queue, error);
    }
    outcome_cache_free(&cache);
    return is_built;
}
