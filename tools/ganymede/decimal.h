// Numbers with a fraction, such as times in seconds.
#pragma once

#include "base/error.h"
#include "base/platform.h"

// Reads a real number, multiplies it by `scale` and rounds it. Huge values stop far from overflow.
bool parse_scaled(const char *string, int scale, int64_t *scaled);

// Reads the value of a flag that gives a time in seconds, above zero.
bool parse_seconds_flag(const char *name, const char *value, Millis *millis, Error *error);
