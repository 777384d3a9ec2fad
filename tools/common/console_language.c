#include "common/console_language.h"

#include <string.h>

#include "common/console.h"

Language output_language(void) {
    const Language language = spoken_language();
    return language != LANGUAGE_ENGLISH && console_is_terminal(stdout) ? language
                                                                       : LANGUAGE_ENGLISH;
}

VPRINTF_LIKE(3)
static void print(FILE *stream, Language language, const char *format, va_list arguments) {
    char message[1 << 14];
    Text text = text_in(message, sizeof message);
    text_vprint(&text, translate(language, format), arguments);
    fputs(message, stream);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print(stdout, output_language(), format, arguments);
    va_end(arguments);
}

void say_help(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print(stdout, spoken_language(), format, arguments);
    va_end(arguments);
}

void say_aside(const char *format, ...) {
    fflush(stdout); // keeps the order when both streams go to one place
    va_list arguments;
    va_start(arguments, format);
    print(stderr, spoken_language(), format, arguments);
    va_end(arguments);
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
