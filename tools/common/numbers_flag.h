// The flag that every command that writes PDN has.
#pragma once

#include "common/command.h"
#include "notation/square_text.h"

static inline Flag numbers_flag(bool *is_on) {
    return (Flag){"numbers", NULL, "write the PDN with square numbers, as CheckerBoard needs",
                  .is_on = is_on};
}

static inline SquareStyle square_style(bool wants_numbers) {
    return wants_numbers ? SQUARES_BY_NUMBER : SQUARES_BY_NAME;
}
