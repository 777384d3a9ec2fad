// The finished tables that a material's captures and crownings lead to.
#pragma once

#include "base/error.h"
#include "endgame/endgame.h"
#include "endgame/tables/material.h"

// Opens the folder, once it has checked that the files which this one depends on are there.
// After a success, close `subtables->tables`.
bool subtables_open(Endings *subtables, const char *folder, Material material, Error *error);

// One thread's access, with no limit on time.
Prober subtables_prober(const Endings *subtables);

// An OutcomeSource whose context is such a prober.
Outcome subtables_outcome(void *prober, const Position *position);

// Says which file is at fault, after an outcome was unknown.
void subtables_explain(const Endings *subtables, Error *error);
