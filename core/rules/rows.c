// Alone in its file, so that a test can link rows of its own in their place.
#include "rules/variant.h"

const Rules RULES[VARIANT_COUNT] = {
#include "games/all_rules.inc"
};
