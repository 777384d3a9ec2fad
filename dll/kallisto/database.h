// The bridge from a host's two kinds of endgame database to the engine's one.
#pragma once

#include "engine.h"
#include "kallisto/api.h"

// Each replaces the last of its kind, which is not asked again; NULL only withdraws it. They give
// a probe under way on another thread a moment to end, so that the host may free the old one.
void database_offer_function(Engine *engine, PF_Probe probe);

// Returns the most pieces that the object says it covers.
int database_offer_object(Engine *engine, EdAccess *object);
