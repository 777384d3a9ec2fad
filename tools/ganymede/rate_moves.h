// `analyse --rate`.
#pragma once

#include "engine.h"

// Rates ever more closely until a limit or Ctrl-C, and prints the last rating that is whole. The
// limit of nodes is that of a move. The store may be NULL. It complains when it fails.
bool run_rating(Engine *engine, const Game *game, Limits limits, bool wants_json,
                const char *store_path);
