// Solves materials and writes their files.
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/whole_file.h"
#include "tablegen/jobs.h"
#include "tablegen/solver.h"

static void gather_block(const Grid *grid, uint32_t number, uint8_t outcomes[BLOCK_ENTRIES]) {
    const uint32_t columns = grid->columns->own_count;
    uint32_t row = number * BLOCK_ENTRIES / columns;
    uint32_t column = number * BLOCK_ENTRIES % columns;
    memset(outcomes, OUTCOME_UNKNOWN, BLOCK_ENTRIES);
    for (int i = 0; i < BLOCK_ENTRIES && row < grid->rows->own_count; i++) {
        outcomes[i] = (uint8_t)grid_outcome(grid, row, column);
        if (++column == columns) {
            column = 0;
            row++;
        }
    }
}

static bool write_solution(FILE *file, const void *context) {
    const Solution *solution = context;
    const Material material = solution->material;
    const uint32_t table_blocks = blocks_in_table(material);
    // The header and the directory, which are written again once they are known.
    const uint32_t front_size = TABLE_HEADER_SIZE + 4 * (blocks_in_file(material) + 1);
    uint8_t *front = calloc(front_size, 1);
    if (front == NULL) {
        return false;
    }
    uint32_t size = front_size;
    fwrite(front, 1, front_size, file);
    for (uint32_t number = 0; number < blocks_in_file(material) && !ferror(file); number++) {
        uint8_t outcomes[BLOCK_ENTRIES];
        const int table = number >= table_blocks;
        gather_block(solution_table(solution, table), number - table * table_blocks, outcomes);
        uint8_t bytes[BLOCK_CHECKSUM_SIZE + MAX_PACKED_BLOCK];
        uint8_t *packed = bytes + BLOCK_CHECKSUM_SIZE;
        const size_t packed_size = block_pack(outcomes, packed);
        store_u32(bytes, block_checksum(material, number, packed, packed_size));
        store_u32(front + TABLE_HEADER_SIZE + 4 * (size_t)number, size);
        size += (uint32_t)fwrite(bytes, 1, BLOCK_CHECKSUM_SIZE + packed_size, file);
    }
    store_u32(front + front_size - 4, size);
    table_header(material, size, front);
    const bool is_written = !ferror(file) && fseek(file, 0, SEEK_SET) == 0 &&
                            fwrite(front, 1, front_size, file) == front_size;
    free(front);
    return is_written;
}

static bool write_table_file(const Solution *solution, const char *folder, Error *error) {
    char path[PATH_SIZE];
    Text text = text_in(path, sizeof path);
    text_print(&text, "%s/%s", folder, table_name(solution->material).text);
    if (text.was_cut) {
        return FAIL(error, "the name of the folder is too long");
    }
    return write_whole_file(path, write_solution, solution, error);
}

static bool build_file(const char *folder, Material material, const OutcomeCache *cache,
                       JobQueue *queue, Error *error) {
    Endings subtables;
    if (!subtables_open(&subtables, folder, material, error)) {
        return false;
    }
    Solution solution;
    const bool is_solved = solve_material(&solution, material, &subtables, cache, queue, error);
    tables_close(subtables.tables); // first, because Windows cannot replace a file that is open
    if (!is_solved) {
        return false;
    }
    const bool is_written = write_table_file(&solution, folder, error);
    solution_free(&solution);
    return is_written;
}

bool build_files(const char *folder, const FileList *files, int threads, Error *error) {
    OutcomeCache cache;
    if (!outcome_cache_create(&cache)) {
        return FAIL(error, "out of memory");
    }
    int64_t total = 0;
    for (int i = 0; i < files->count; i++) {
        total += file_worth(files->materials[i]);
    }
    JobQueue queue = {.threads = threads, .progress = progress_start("Building", total)};
    bool is_built = true;
    for (int i = 0; i < files->count && is_built; i++) {
        snprintf(queue.detail, sizeof queue.detail, "%s", table_name(files->materials[i]).text);
        is_built = build_file(folder, files->materials[i], &cache, &queue, error);
    }
    progress_finish(&queue.progress, queue.done, queue.detail);
    outcome_cache_free(&cache);
    return is_built;
}
