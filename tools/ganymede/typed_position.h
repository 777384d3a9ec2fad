// A position on the command line.
#pragma once

#include "base/error.h"
#include "rules/position.h"

// NULL is the usual start. Warns on standard error of what it had to assume.
bool read_typed_position(const char *string, Position *position, Error *error);
