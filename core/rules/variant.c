#include "rules/variant.h"

#include <string.h>

#include "base/text.h"

const char *const VARIANT_NAMES[VARIANT_COUNT] = {GAME_NAMES};

bool parse_variant(const char *name, Variant *variant, Error *error) {
    for (Variant each = 0; each < VARIANT_COUNT; each++) {
        if (equal_ignoring_case(name, VARIANT_NAMES[each])) {
            *variant = each;
            return true;
        }
    }
    return FAIL(error, "%s must be one of %s, not \"%s\"", "--variant", GAME_LIST,
                excerpt_of(name).text);
}

bool check_game_of_file(const char *file, const char *kind, const char *its_game, Variant wanted,
                        Error *error) {
    return strcmp(its_game, VARIANT_NAMES[wanted]) == 0 ||
           FAIL(error, "%s is a %s for the game \"%s\", and this engine plays \"%s\"", file,
                _(kind), excerpt_of(its_game).text, VARIANT_NAMES[wanted]);
}
