#include "arena/players/spec.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_SECONDS = 86400 };

// Moves past a number of seconds, and any "s" after it.
static bool read_seconds(const char **string, Millis *millis) {
    const char *start = skip_spaces(*string);
    char *end = NULL;
    const double seconds = strtod(start, &end);
    if (end == start || !(is_digit(*start) || *start == '.') || seconds > MAX_SECONDS) {
        return false;
    }
    *millis = llround(seconds * 1000);
    *string = skip_spaces(end);
    *string = skip_spaces(*string + (**string == 's'));
    return *millis > 0 || seconds == 0;
}

bool parse_clock(const char *string, MatchClock *clock, Error *error) {
    MatchClock read = {0};
    const char *rest = string;
    bool is_valid = read_seconds(&rest, &read.initial) && read.initial > 0;
    if (is_valid && *rest == '+') {
        rest++;
        is_valid = read_seconds(&rest, &read.increment);
    } else if (is_valid) {
        read.is_per_move = equal_ignoring_case(rest, "/move");
    }
    if (!is_valid || (*rest != '\0' && !read.is_per_move)) {
        return FAIL(
            error, "\"%s\" is not a clock like 4+0.15, 60 or 0.4/move, in seconds from 0.001 to %d",
            excerpt_of(string).text, MAX_SECONDS);
    }
    *clock = read;
    return true;
}

void text_add_clock(Text *text, MatchClock clock) {
    text_print(text, "%.8g", (double)clock.initial / 1000);
    if (clock.is_per_move) {
        text_add(text, "/move");
    } else if (clock.increment > 0) {
        text_print(text, "+%.8g", (double)clock.increment / 1000);
    }
}
