// What the probe asks of the table files. Safe from any thread.
#pragma once

#include "endgame/endgame.h"

enum { NOTICEABLE_WAIT = 2000 }; // microseconds by which a slow source may delay a stop

// The position must fit `table_entry`, and its side to move must have no capture: the files leave
// such positions out. Unknown if the block is not cached, or if its file is missing or damaged.
Outcome tables_recall(Tables *tables, const Position *position);

// The same from the file. It caches the block, and leaves a file out from now on if that fails.
Outcome tables_read(Tables *tables, const Position *position);
