#include "train/parameters.h"

#include <string.h>

#define DESCRIBE(name, value, step) {#name, step},
const Parameter PARAMETERS[PARAMETER_COUNT] = {TUNING_PARAMETERS(DESCRIBE)};

int parameter_named(const char *name) {
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        if (strcmp(name, PARAMETERS[i].name) == 0) {
            return i;
        }
    }
    return -1;
}

int32_t *parameter_in(Tuning *tuning, int parameter) {
#define ADDRESS(name, value, step) &tuning->name,
    int32_t *const fields[] = {TUNING_PARAMETERS(ADDRESS)};
    return fields[parameter];
}
