// Solves a material's distances and writes their file.
#include <stdlib.h>
#include <string.h>

#include "tablegen/distance_sweep.h"
#include "tablegen/distances.h"
#include "tablegen/writer.h"

_Static_assert((int)MAX_PART_BYTES <= (int)PART_ROOM, "a block of paces must fit");

typedef struct {
    Material file;
    DistanceTable tables[2];
} Distances;

// A counting sort by entry, which keeps each entry's paces in order.
static bool fill_paces(const DistanceTable *table, uint32_t block, uint8_t *bytes, size_t *size) {
    const PaceRecord *records = table->records + table->block_starts[block];
    const size_t count = table->block_starts[block + 1] - table->block_starts[block];
    Pace sorted[(MAX_PART_BYTES - PACE_BLOCK_ENTRIES) / 2];
    if (count > COUNT_OF(sorted)) {
        return false;
    }
    uint32_t starts[PACE_BLOCK_ENTRIES + 2] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[records[i].entry + 2]++;
    }
    for (int entry = 0; entry < PACE_BLOCK_ENTRIES; entry++) {
        starts[entry + 2] += starts[entry + 1];
    }
    for (size_t i = 0; i < count; i++) {
        sorted[starts[records[i].entry + 1]++] = (Pace){records[i].plies, records[i].grace};
    }
    uint8_t *end = bytes;
    for (int entry = 0; entry < PACE_BLOCK_ENTRIES; entry++) {
        end = pack_paces(&sorted[starts[entry]], starts[entry + 1] - starts[entry], end);
    }
    *size = (size_t)(end - bytes);
    return true;
}

static bool fill_part(const void *context, uint32_t number, uint8_t *bytes, size_t *size) {
    const Distances *distances = context;
    const Material file = distances->file;
    const DistanceTable *tables = distances->tables;
    if (number < first_late_part(file)) {
        return fill_paces(&tables[number / pace_blocks(file)], number % pace_blocks(file), bytes,
                          size);
    }
    if (number < longest_win_part(file)) {
        const uint32_t block = number - first_late_part(file);
        *size = LATE_BLOCK_ENTRIES / 8;
        memcpy(bytes, tables[block / late_blocks(file)].late + block % late_blocks(file) * *size,
               *size);
        return true;
    }
    const bool is_second = tables[1].longest_win > tables[0].longest_win;
    pack_longest_win(
        (LongestWin){tables[is_second].longest_win_index, tables[is_second].longest_win, is_second},
        bytes);
    *size = LONGEST_WIN_BYTES;
    return true;
}

// With equal forces, one table serves both sides.
static bool sweep_tables(Distances *distances, Solution *seeded, JobQueue *queue, Error *error) {
    const int count = tables_in_file(distances->file);
    DistanceTable *sides[2] = {&distances->tables[0], &distances->tables[count - 1]};
    for (int loser = 0; loser < count; loser++) {
        if (!sweep_distances(seeded, loser, sides, queue, error)) {
            return false;
        }
    }
    return true;
}

static bool prepare_tables(Distances *distances, const Subtables *subtables, Error *error) {
    Material table = distances->file;
    for (int i = 0; i < tables_in_file(table); i++, table = material_swapped(table)) {
        distances->tables[i].late = calloc(late_blocks(table), LATE_BLOCK_ENTRIES / 8);
        if (distances->tables[i].late == NULL) {
            return FAIL(error, "out of memory");
        }
        if (!find_late_seeds(subtables, table, &distances->tables[i].late_seeds, error)) {
            return false;
        }
    }
    return true;
}

static bool solve_distances(Distances *distances, const TableFolder *folder, OutcomeCache *cache,
                            JobQueue *queue, Error *error) {
    const Material file = distances->file;
    Subtables subtables;
    if (!subtables_open(&subtables, folder->builtin, reader_of(folder), file, error)) {
        return false;
    }
    Solution seeded;
    const bool is_seeded = prepare_tables(distances, &subtables, error) &&
                           seed_material(&seeded, file, &subtables, cache, queue, error);
    subtables_close(&subtables);
    if (!is_seeded) {
        return false;
    }
    const bool is_solved = sweep_tables(distances, &seeded, queue, error);
    solution_free(&seeded);
    return is_solved;
}

bool build_distance_file(const TableFolder *folder, Material file, OutcomeCache *cache,
                         JobQueue *queue, Error *error) {
    Distances distances = {.file = file};
    const PartSource parts = {file, FILE_OF_DISTANCES, longest_win_part(file) + 1, fill_part,
                              &distances};
    Error cause;
    const bool is_built =
        solve_distances(&distances, folder, cache, queue, &cause)
            ? write_parts(&parts, folder, queue, error)
            : FAIL(error, "%s: %s", table_name_as(file, FILE_OF_DISTANCES).text, cause.text);
    for (DistanceTable *table = distances.tables; table < distances.tables + 2; table++) {
        free(table->late_seeds.seeds);
        free(table->records);
        free(table->block_starts);
        free(table->late);
    }
    return is_built;
}
