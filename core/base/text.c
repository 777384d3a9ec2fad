#include "base/text.h"

#include <stdio.h>

Text text_in(char *buffer, size_t size) {
    buffer[0] = '\0';
    return (Text){.chars = buffer, .size = size};
}

void text_add_char(Text *text, char c) {
    if (text->length + 1 >= text->size) {
        text->was_cut = true;
        return;
    }
    text->chars[text->length++] = c;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    for (; *string != '\0' && !text->was_cut; string++) {
        text_add_char(text, *string);
    }
}

void text_start_clause(Text *text) { text_add(text, text->length > 0 ? "; " : ""); }

void text_vprint(Text *text, const char *format, va_list arguments) {
    const size_t room = text->size - text->length;
    const int written = vsnprintf(text->chars + text->length, room, format, arguments);
    if (written >= 0 && (size_t)written < room) {
        text->length += (size_t)written;
        return;
    }
    text->was_cut = true;
    text->length += written < 0 ? 0 : room - 1;
    text->chars[text->length] = '\0';
}

void text_print(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprint(text, format, arguments);
    va_end(arguments);
}

Excerpt excerpt_of(const char *input) {
    enum { SHOWN = 48, LONGEST_UTF8_TAIL = 3 };
    Excerpt excerpt;
    Text text = text_in(excerpt.text, sizeof excerpt.text);
    for (; *input != '\0'; input++) {
        if (text.length >= SHOWN + (continues_utf8(*input) ? LONGEST_UTF8_TAIL : 0U)) {
            text_add(&text, "...");
            break;
        }
        const bool is_control = (unsigned char)*input < ' ' || *input == '\x7F';
        text_add_char(&text, (char)(is_control ? '?' : *input));
    }
    return excerpt;
}

const char *skip_spaces(const char *string) {
    while (is_space(*string)) {
        string++;
    }
    return string;
}

bool equal_ignoring_case(const char *a, const char *b) {
    while (*a != '\0' && to_lower(*a) == to_lower(*b)) {
        a++;
        b++;
    }
    return to_lower(*a) == to_lower(*b);
}

bool parse_integer(const char *string, int64_t *value) {
    string = skip_spaces(string);
    const bool is_negative = *string == '-';
    if (is_negative || *string == '+') {
        string++;
    }
    if (!is_digit(*string)) {
        return false;
    }
    int64_t magnitude = 0;
    for (; is_digit(*string); string++) {
        const int digit = *string - '0';
        magnitude = magnitude > (INT64_MAX - digit) / 10 ? INT64_MAX : magnitude * 10 + digit;
    }
    if (*skip_spaces(string) != '\0') {
        return false;
    }
    *value = is_negative ? -magnitude : magnitude;
    return true;
}
