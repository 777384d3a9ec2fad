// Makes the built-in distances (endgame/tables/builtin_paces.h) out of files of distances.
#pragma once

#include "tablegen/jobs.h"

// Solves the distances of every material of up to five pieces, as files in a folder that has their
// results, and writes them in the built-in form.
bool write_builtin_paces(const TableFolder *folder, const char *path, JobQueue *queue,
                         Error *error);
