// The work behind `ganymede tables --distances`.
#pragma once

#include "endgame/tables/distance_file.h"
#include "tablegen/jobs.h"
#include "tablegen/outcome_cache.h"

// Reads every part against its checksum, and leaves the file closed.
TableState inspect_distance_file(const TableFolder *folder, Material material, TableFile *file);

// It needs the folder's results, and its distances of earlier stages. Adds twice the entry count to
// the progress.
bool build_distance_file(const TableFolder *folder, Material file, OutcomeCache *cache,
                         JobQueue *queue, Error *error);

typedef struct {
    int plies; // of the longest win, draw rules aside; 0 if there is none
    Position longest_win;
    int64_t late_count; // of the positions with no capture, wins and losses together
    bool has_old_rules; // and so only its checksums were checked
} DistanceSummary;

// Checks every checksum. Then checks positions against their moves, with the engine's own move
// generator: the longest win, some late positions, and about `sample` entries of each table, in
// seeded stretches.
bool verify_distance_file(const TableFolder *folder, Material file, int64_t sample, JobQueue *queue,
                          DistanceSummary *summary, Error *error);
