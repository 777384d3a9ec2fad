#include "common/console.h"

#include <stdlib.h>

bool console_has_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return console_has_escapes(stream) && (no_colour == NULL || no_colour[0] == '\0');
}
