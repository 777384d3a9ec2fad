// What a program says. Help and standard error are in the spoken language wherever they go. The
// rest of standard output is translated only at a terminal, since scripts read it.
#pragma once

#include "base/language.h"
#include "base/text.h"

Language output_language(void);
void choose_output_language(Language language); // whatever standard output is

// As `_` and `PLURAL`, for standard output.
#define SAID(english) translate(output_language(), english)
#define SAID_PLURAL(one, many, count) translate_plural(output_language(), one, many, count)

// These translate the format, and print: on standard output, as help there, and on standard error.
void say(const char *format, ...) PRINTF_LIKE(1);
void say_help(const char *format, ...) PRINTF_LIKE(1);
void say_aside(const char *format, ...) PRINTF_LIKE(1);

// The columns that UTF-8 takes in the alphabets that we speak.
int columns_of(const char *string, size_t length);

// What to give "%*s" so that the string takes that many columns, since printf counts bytes.
int field_width(const char *string, int columns);
