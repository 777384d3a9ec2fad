#include "pdn/result.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/typed_text.h"

const char *result_text(GameResult result) {
    static const char *const TEXTS[] = {[RESULT_UNKNOWN] = "*",
                                        [RESULT_WHITE_WINS] = "1-0",
                                        [RESULT_DRAW] = "1/2-1/2",
                                        [RESULT_BLACK_WINS] = "0-1",
                                        [RESULT_BOTH_LOSE] = "0-0"};
    return TEXTS[result];
}

// One side's points, in halves.
static bool take_points(const char **next, int *halves) {
    static const struct {
        const char *text;
        int halves;
    } FORMS[] = {{"1/2", 1}, {"\xC2\xBD", 1}, {"0.5", 1}, {"0,5", 1}, {"0", 0}, {"1", 2}, {"2", 4}};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        if (**next == FORMS[i].text[0] &&
            strncmp(*next, FORMS[i].text, strlen(FORMS[i].text)) == 0) {
            *next += strlen(FORMS[i].text);
            *halves = FORMS[i].halves;
            return !is_digit(**next);
        }
    }
    return false;
}

// "+:-" and the like, as the tables of tournaments have a game that was not played.
static const char *scan_signs(const char *next, GameResult *result) {
    const char white = take_typed(&next);
    const char separator = take_typed(&next);
    const char black = take_typed(&next);
    if (white == '=' && black == '=' && (separator == ':' || separator == '-')) {
        *result = RESULT_DRAW;
    } else if (separator == ':' && white == '-' && (black == '+' || black == '-')) {
        *result = black == '+' ? RESULT_BLACK_WINS : RESULT_BOTH_LOSE;
    } else if (separator == ':' && white == '+' && black == '-') {
        *result = RESULT_WHITE_WINS;
    } else {
        return NULL;
    }
    return next;
}

const char *scan_result(const char *start, GameResult *result) {
    const char *after_signs = scan_signs(start, result);
    if (after_signs != NULL) {
        return after_signs;
    }
    int white = 0;
    int black = 0;
    if (!take_points(&start, &white)) {
        return NULL;
    }
    const char *next = skip_typed_blanks(start);
    if (!accept_typed(&next, '-') && !accept_typed(&next, ':')) {
        *result = RESULT_DRAW;
        return white == 1 ? start : NULL;
    }
    next = skip_typed_blanks(next);
    if (!take_points(&next, &black) ||
        (white + black != 0 && white + black != 2 && white + black != 4)) {
        return NULL;
    }
    *result = white != black ? result_won_by(white > black ? WHITE : BLACK)
              : white == 0   ? RESULT_BOTH_LOSE
                             : RESULT_DRAW;
    return next;
}
