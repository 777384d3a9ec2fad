// The PDN that commands write: in UTF-8, or with --numbers as CheckerBoard needs it, in
// Windows-1251.
#pragma once

#include "common/command.h"
#include "pdn/writer.h"

static inline Flag numbers_flag(bool *is_on) {
    return (Flag){"numbers", NULL, N_("write PDN for CheckerBoard: square numbers, Windows-1251"),
                  .is_on = is_on};
}

static inline SquareStyle square_style(bool wants_numbers) {
    return wants_numbers ? SQUARES_BY_NUMBER : SQUARES_AS_USUAL;
}

// `pdn_write`, in the style's encoding. It warns of the first game that loses a character.
bool write_pdn(FILE *file, const PdnGame *game, SquareStyle style);

// `open_to_append`, which also refuses a file that is in another encoding.
bool open_games_to_append(const char *path, SquareStyle style, FILE **file, Error *error);
