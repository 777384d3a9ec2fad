#include "ganymede/decimal.h"

#include <math.h>
#include <stdlib.h>

bool parse_scaled(const char *string, int scale, int64_t *scaled) {
    const double most = 1e15;
    char *end = NULL;
    const double value = strtod(string, &end) * scale;
    if (end == string || *skip_spaces(end) != '\0' || isunordered(value, 0.0)) {
        return false;
    }
    const double bounded = value > most ? most : value < -most ? -most : value;
    *scaled = (int64_t)(bounded + (bounded < 0 ? -0.5 : 0.5));
    return true;
}

bool parse_seconds_flag(const char *name, const char *value, Millis *millis, Error *error) {
    return (parse_scaled(value, 1000, millis) && *millis > 0) ||
           FAIL(error, "--%s must be a number of seconds, such as 0.5, not \"%s\"", name,
                excerpt_of(value).text);
}
