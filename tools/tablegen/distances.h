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

// What the user has asked for. Files of more than MAX_DISTANCE_PIECES are passed over.
typedef struct {
    TableFolder folder;
    FileList files;
    int threads;
    bool wants_all; // otherwise a file that is not there is not missed
    int64_t sample; // or 0 for the usual one
} DistanceOrder;

// These print what they have done, and give the exit status.
int build_distances(DistanceOrder order);
int verify_distances(DistanceOrder order);

void list_distance_file(DistanceOrder order, Material material, int stage);
