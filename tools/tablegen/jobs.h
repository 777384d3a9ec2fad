// The work behind `ganymede tables`.
#pragma once

#include "base/error.h"
#include "common/jobs.h"
#include "endgame/tables/file.h"

// Where the files are, with the built-in table that they all rest on.
typedef struct {
    const char *path;
    ByteSpan builtin;
    Variant variant;
} TableFolder;

static inline TableReader reader_of(const TableFolder *folder) {
    return folder_reader(folder->variant, folder->path);
}

typedef struct {
    int count;
    Material *materials;
} FileList;

// All files of up to this many pieces. The caller frees the materials, which are NULL when memory
// is short.
FileList list_table_files(int max_pieces);

// A file depends only on files of earlier stages: those with fewer pieces, fewer men, or men that
// have come further.
int stage_of(Material file);

// What building or verifying a file adds to the progress.
static inline int64_t file_worth(Material file) { return 2 * (int64_t)entry_count(file); }

// Solves and writes each in turn, up to the first failure.
bool build_files(const TableFolder *folder, FileList files, FileKind kind, JobQueue *queue,
                 Error *error);

// Reads every chunk against its checksum, and leaves the file closed.
TableState inspect_file(const TableFolder *folder, Material material, TableFile *file);

// How many of the positions that were checked have each outcome.
typedef struct {
    _Atomic int64_t counts[OUTCOME_UNKNOWN];
} Tally;

// Checks positions against their successors, with the engine's own move generator: so many at
// random from each table, or all of them if `sample` is 0. In that case it also makes sure that no
// win rests on itself.
bool verify_file(const TableFolder *folder, Material file, int64_t sample, JobQueue *queue,
                 Tally *tally, Error *error);
