#include "rules/variant.h"

#include <string.h>

#include "base/text.h"

// clang-format off
const Rules RULES[VARIANT_COUNT] = {
    [RUSSIAN] =   {CROWNED_AT_ONCE, ANY_CAPTURE, false, DRAWS_OF_FMJD,
                   "Russian draughts",   "",           "tables",           "russian",       25, ":"},
    [BRAZILIAN] = {CROWNED_AT_END,  MOST_PIECES, false, DRAWS_OF_CBJD,
                   "Brazilian draughts", "-Brazilian", "tables-brazilian", "brazil",        26, "x"},
    [POOL] =      {CROWNED_AT_END,  ANY_CAPTURE, false, DRAWS_OF_APCA,
                   "pool checkers",      "-Pool",      "tables-pool",      "pool",          23, "x"},
    [GIVEAWAY] =  {CROWNED_AT_ONCE, ANY_CAPTURE, true,  DRAWS_OF_FMJD,
                   "giveaway draughts",  "-Giveaway",  "tables-giveaway",  "russianlosers", 25, ":"},
};
// clang-format on

const char *const VARIANT_NAMES[VARIANT_COUNT] = {"russian", "brazilian", "pool", "giveaway"};

bool parse_variant(const char *name, Variant *variant, Error *error) {
    for (Variant each = 0; each < VARIANT_COUNT; each++) {
        if (equal_ignoring_case(name, VARIANT_NAMES[each])) {
            *variant = each;
            return true;
        }
    }
    return FAIL(error, "--variant must be russian, brazilian, pool or giveaway, not \"%s\"",
                excerpt_of(name).text);
}

bool check_game_of_file(const char *file, const char *kind, const char *its_game, Variant wanted,
                        Error *error) {
    return strcmp(its_game, VARIANT_NAMES[wanted]) == 0 ||
           FAIL(error, "%s is a %s for the game \"%s\", and this engine plays \"%s\"", file, kind,
                excerpt_of(its_game).text, VARIANT_NAMES[wanted]);
}
