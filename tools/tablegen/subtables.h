// The finished tables that a material's captures and crownings lead to.
#pragma once

#include "base/error.h"
#include "endgame/material.h"
#include "endgame/probe.h"

// Opens the folder, once it has checked that the files which this one depends on are there.
// NULL after an error. `endings_destroy` closes it.
Endings *subtables_open(const char *folder, Material material, Error *error);

// One thread's access, with no limit on time.
Prober subtables_prober(Endings *subtables);

// An OutcomeSource whose context is such a prober.
Outcome subtables_outcome(void *prober, const Position *position);

// Says which file is at fault, after an outcome was unknown.
void subtables_explain(Endings *subtables, Error *error);
