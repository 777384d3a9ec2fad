// Writes a solved material as a table file.
#pragma once

#include "tablegen/jobs.h"
#include "tablegen/solver.h"

enum { PART_ROOM = 1 << 17 };

// What goes into a file of either kind. `fill` runs on any thread, with PART_ROOM bytes to fill,
// and is false if they are too few.
typedef struct {
    Material file;
    FileKind kind;
    uint32_t count;
    bool (*fill)(const void *context, uint32_t number, uint8_t *bytes, size_t *size);
    const void *context;
} PartSource;

// The file takes its name only when it is whole.
bool write_parts(const PartSource *source, const TableFolder *folder, JobQueue *queue,
                 Error *error);
bool write_table_file(const Solution *solution, const TableFolder *folder, JobQueue *queue,
                      Error *error);
