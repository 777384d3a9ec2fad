// Takes up a game from a PDN file.
#pragma once

#include "base/error.h"
#include "ganymede/play/sitting.h"

// Starts the sitting at the end of the first game's main line. The person has the side that they
// had when it was saved, or else the side to move.
bool resume_sitting(Sitting *sitting, const char *path, TimeControl control, Error *error);
