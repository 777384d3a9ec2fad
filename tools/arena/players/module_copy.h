// The format has no call for options, so a module that is given some runs as a copy, in a
// temporary folder beside a Ganymede.ini that holds them.
#pragma once

#include "arena/players/spec.h"

// Once `folder` is set it needs removing, even if this fails.
bool module_copy_create(const PlayerSpec *spec, char folder[PATH_SIZE], char copy[PATH_SIZE],
                        Error *error);
void module_copy_remove(const char *folder);
