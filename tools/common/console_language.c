#include "common/console_language.h"

#include <string.h>

#include "common/console.h"

enum { NOT_CHOSEN = -1 };
static Language chosen = NOT_CHOSEN;

void choose_output_language(Language language) { chosen = language; }

Language output_language(void) {
    return chosen != NOT_CHOSEN          ? chosen
           : console_is_terminal(stdout) ? spoken_language()
                                         : LANGUAGE_ENGLISH;
}

enum { MESSAGE_SIZE = 1 << 14 };

#define PRINT_REST(stream, language, format)                                                       \
    char message[MESSAGE_SIZE];                                                                    \
    Text text = text_in(message, sizeof message);                                                  \
    TEXT_PRINT_REST(&text, translate(language, format), format);                                   \
    fputs(message, stream)

void say(const char *format, ...) { PRINT_REST(stdout, output_language(), format); }

void say_help(const char *format, ...) { PRINT_REST(stdout, spoken_language(), format); }

void say_aside(const char *format, ...) {
    fflush(stdout); // keeps the order when both streams go to one place
    PRINT_REST(stderr, spoken_language(), format);
}

int columns_of(const char *string, size_t length) {
    int columns = 0;
    for (size_t i = 0; i < length; i++) {
        columns += !continues_utf8(string[i]);
    }
    return columns;
}

int field_width(const char *string, int columns) {
    const size_t length = strlen(string);
    return columns + (int)length - columns_of(string, length);
}
