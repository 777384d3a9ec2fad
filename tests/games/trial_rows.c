// Rows for what no game in games/ says. A test that links this has them in place of the real ones.
#include "games/trial_rows.h"

#define ROW(...)                                                                                   \
    { .draws.king_moves = 15, .capture_sign = "x", .file_suffix = "-Trial", __VA_ARGS__ }

__extension__ const Rules RULES[VARIANT_COUNT] = {
    [0] =
        ROW(.title = "Russian draughts", .game_type = 25, .words = "russian", .short_kings = true),
    [LOSING_ENGLISH] =
        ROW(.title = "giveaway checkers", .game_type = 21, .words = "losing",
            .variant_tag = "English giveaway", .black_begins = true, .short_kings = true,
            .men_capture_forwards = true, .crowning = CROWNED_AT_END, .no_move_wins = true),
    [LOSING_RUSSIAN... ENGLISH - 1] =
        ROW(.title = "Russian giveaway", .game_type = 25, .variant_tag = "Russian giveaway",
            .no_move_wins = true, .men_capture_forwards = true, .compulsory = MOST_PIECES),
    [ENGLISH... VARIANT_COUNT - 1] =
        ROW(.title = "English checkers", .game_type = 21, .words = "english|american",
            .black_begins = true, .short_kings = true, .men_capture_forwards = true,
            .crowning = CROWNED_AT_END),
};
