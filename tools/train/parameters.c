#include "train/parameters.h"

#include <string.h>

#include "base/numbers.h"

#define DESCRIBE(name, value, step) {#name, step},
const Parameter PARAMETERS[PARAMETER_COUNT] = {TUNING_PARAMETERS(DESCRIBE)};

// The names of version 1.0, which scripts may still use.
static const char *const ALIASES[][2] = {
    {"static_cut_base", "reverse_futility_base"},
    {"static_cut_per_ply", "reverse_futility_per_ply"},
    {"shallow_cut_base", "probcut_base"},
    {"shallow_cut_per_ply", "probcut_per_ply"},
    {"reduction_base", "lmr_base"},
    {"reduction_growth", "lmr_growth"},
    {"reduction_in_line", "lmr_pv"},
    {"reduction_at_cut", "lmr_cut_node"},
    {"reduction_of_offers", "lmr_sacrifice"},
    {"reduction_by_history", "lmr_history"},
    {"reduction_by_deficit", "lmr_deficit"},
    {"reduction_under_threat", "lmr_threatened"},
    {"reply_weight", "continuation_weight"},
};

int parameter_named(const char *name) {
    for (int i = 0; i < COUNT_OF(ALIASES); i++) {
        name = strcmp(name, ALIASES[i][0]) == 0 ? ALIASES[i][1] : name;
    }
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
