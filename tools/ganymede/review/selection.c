#include "ganymede/review/selection.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "notation/folded_text.h"
#include "notation/typed_text.h"

// Gives 0 if there is no number.
static int64_t take_number(const char **next) {
    const char *digits = skip_typed_blanks(*next);
    char *end = NULL;
    const int64_t number = is_digit(*digits) ? strtoll(digits, &end, 10) : 0;
    *next = skip_typed_blanks(end != NULL ? end : digits);
    return number;
}

bool parse_game_list(const char *list, Selection *selection, Error *error) {
    const char *next = list;
    bool is_sound = true;
    do {
        if (selection->count == MAX_RANGES) {
            return FAIL(error, "--games lists more than %d numbers and ranges", MAX_RANGES);
        }
        const int64_t first = take_number(&next);
        int64_t last = first;
        if (accept_typed(&next, '-')) {
            last = is_digit(*skip_typed_blanks(next)) ? take_number(&next) : INT64_MAX;
        }
        is_sound &= first >= 1 && last >= first;
        selection->ranges[selection->count].first = first;
        selection->ranges[selection->count++].last = last;
        selection->reach = max_int64(selection->reach, first);
    } while (accept_typed(&next, ','));
    return (is_sound && *next == '\0') ||
           FAIL(error, "--games takes numbers from 1, as in 3 or 1,4-6 or 10-, not \"%s\"",
                excerpt_of(list).text);
}

static bool selects_number(const Selection *selection, int64_t number) {
    for (int i = 0; i < selection->count; i++) {
        if (number >= selection->ranges[i].first && number <= selection->ranges[i].last) {
            return true;
        }
    }
    return selection->count == 0;
}

bool selects_game(const Selection *selection, const GameFile *games) {
    const char *player = games->is_good ? selection->player : NULL;
    return selects_number(selection, games->number) &&
           (player == NULL || contains_folded(pdn_tag(&games->game, "White"), player) ||
            contains_folded(pdn_tag(&games->game, "Black"), player));
}
