// What a DLL calls itself.
#pragma once

#include <stdio.h>

#include "base/version.h"
#include "rules/variant.h"

typedef struct {
    char text[48];
} ModuleName;

// Such as "Ganymede 1.8.0" or "Ganymede-Pool 1.8.0".
static inline ModuleName module_name(Variant variant) {
    ModuleName name;
    snprintf(name.text, sizeof name.text, "Ganymede%s " GANYMEDE_VERSION,
             RULES[variant].file_suffix);
    return name;
}
