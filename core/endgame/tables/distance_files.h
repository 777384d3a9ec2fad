// The files of distances that a folder holds, and one thread's reading of them and of the built-in
// distances.
#pragma once

#include "endgame/tables/distance_file.h"

// All but closing is safe from any thread. NULL stands for none.
typedef struct DistanceFiles DistanceFiles;

// NULL when memory is short, or when it is interrupted on a disk that has proved slow.
DistanceFiles *distance_files_open(TableReader reader, Interruption interruption);
void distance_files_close(DistanceFiles *files);

// Names the next damaged file, once. The files are optional, so none is missed.
bool distance_files_take_notice(DistanceFiles *files, Text *notice);

typedef struct DistanceReader DistanceReader;

// Either source may be empty. It keeps this many parts, of 160 KB each. NULL when memory is short;
// `free` ends it.
DistanceReader *distance_reader_create(DistanceFiles *files, ByteSpan builtin_paces,
                                       uint32_t kept_parts);

typedef enum {
    SOURCE_NONE,
    SOURCE_BUILTIN,
    SOURCE_FILE,     // one that has looked sound so far
    SOURCE_OLD_FILE, // the same, if it `has_old_rules`
} DistanceSource;

// The one that knows the position best.
DistanceSource distance_source(const DistanceFiles *files, ByteSpan builtin_paces,
                               const Position *position);

// These are false if there is no source, or the file is damaged; it is then left out from now on.
// The side to move must have no capture. Ask the built-in paces only for what they do not leave
// out.
bool read_paces(DistanceReader *reader, const Position *position, Paces *paces);
bool read_is_late(DistanceReader *reader, const Position *position, bool *is_late);
