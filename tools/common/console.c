#include "common/console.h"

#include <stdlib.h>
#include <string.h>

#include "base/lines.h"

bool console_has_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return console_has_escapes(stream) && (no_colour == NULL || no_colour[0] == '\0');
}

const Text *console_read_line(void) {
    static char chunk[1 << 14];
    static char line[MAX_LINE_BYTES + 1];
    static LineSplitter lines = {.line = {.chars = line, .size = sizeof line}};
    while (!split_line(&lines)) {
        if (!give_bytes(&lines, chunk, console_read(chunk, sizeof chunk))) {
            return NULL;
        }
    }
    static const char MARK[] = "\xEF\xBB\xBF";
    if (strncmp(line, MARK, strlen(MARK)) == 0) {
        lines.line.length -= strlen(MARK);
        memmove(line, line + strlen(MARK), lines.line.length + 1);
    }
    return &lines.line;
}
