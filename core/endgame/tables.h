// A folder of table files, read through a cache. All but opening and closing is safe from any
// thread.
#pragma once

#include <stddef.h>

#include "base/platform.h"
#include "endgame/ending.h"
#include "rules/position.h"

typedef struct Tables Tables;

enum { NOTICEABLE_WAIT = 2000 }; // microseconds by which a slow source may delay a stop

// NULL when memory is short, or when it is interrupted on a disk that has proved slow.
Tables *tables_open(const char *folder, size_t cache_bytes, Interruption interruption);
void tables_close(Tables *tables);

// The most pieces in a file that looked sound when it was opened, or 0.
int tables_pieces(const Tables *tables);

// The position must fit `table_entry`, and its side to move must have no capture: the files leave
// such positions out. Unknown if the block is not cached, or if its file is missing or damaged.
Outcome tables_recall(Tables *tables, const Position *position);

// The same from the disk. It caches the block, and leaves a file out from now on if that fails.
Outcome tables_read(Tables *tables, const Position *position);

// Names the next damaged file, or else as many of the missing files as fit. Each is named once.
bool tables_take_notice(Tables *tables, char *notice, size_t size);
