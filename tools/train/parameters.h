// The search's tuning parameters by number and by name.
#pragma once

#include "search/tuning.h"

enum { PARAMETER_COUNT = sizeof(Tuning) / sizeof(int32_t) };

typedef struct {
    const char *name;
    int step;
} Parameter;

extern const Parameter PARAMETERS[PARAMETER_COUNT];

int parameter_named(const char *name); // -1 if there is none
int32_t *parameter_in(Tuning *tuning, int parameter);
