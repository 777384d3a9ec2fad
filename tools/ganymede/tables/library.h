// The finished tables, as the solver and the verifier consult them.
#pragma once

#include "base/error.h"
#include "endgame/material.h"
#include "endgame/probe.h"

// Opens the folder, once it has checked that the files which this one depends on are there.
// NULL after an error. `endings_destroy` closes it.
Endings *library_open(const char *folder, Material material, Error *error);

// One thread's access, with no limit on time.
Prober library_prober(Endings *library);

// An OutcomeSource whose context is such a prober.
Outcome library_outcome(void *prober, const Position *position);

// Says which file is at fault, after an outcome was unknown.
void library_explain(Endings *library, Error *error);
