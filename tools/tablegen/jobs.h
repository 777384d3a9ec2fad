// The work behind `ganymede tables`.
#pragma once

#include "common/jobs.h"
#include "endgame/tables/file.h"

// What building or verifying a file adds to the progress.
static inline int64_t file_worth(Material material) { return 2 * (int64_t)entry_count(material); }

// Reads every block against its checksum. `size` is set for a sound file.
TableState inspect_file(const char *folder, Material material, uint32_t *size);

// Solves and writes each in turn, showing progress, up to the first failure.
bool build_files(const char *folder, const FileList *files, int threads, Error *error);

// How many of the stored positions have each outcome.
typedef struct {
    _Atomic int64_t counts[OUTCOME_UNKNOWN];
} Tally;

// Checks every stored position against its successors, with the engine's own move generator.
bool verify_file(const char *folder, Material material, JobQueue *queue, Tally *tally,
                 Error *error);
