// Why something failed, in words for the user.
#pragma once

#include <stdbool.h>

#include "base/language.h"
#include "base/text.h"

enum { ERROR_TEXT_SIZE = 1024 }; // in some languages a letter takes two bytes

typedef struct {
    char text[ERROR_TEXT_SIZE];
} Error;

// Words the error, which may be NULL, in the spoken language. The format needs no mark.
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// The same as an expression that is false, for `return FAIL(error, "...")`.
#define FAIL(...) (error_set(__VA_ARGS__), false)

// What `errno` means, in the spoken language.
const char *system_error(void);
