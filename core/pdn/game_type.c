#include "pdn/game_type.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "rules/movegen.h"

enum { RUSSIAN = 25, UNNUMBERED = -1 };

static const struct {
    int number;          // in the GameType tag
    const char *variant; // in the Variant tag of game sites
    const char *name;
} OTHER_GAMES[] = {
    {0, "chess", "chess"},
    {20, "international", "10x10 international draughts"},
    {21, "english", "English checkers"},
    {21, "american", "English checkers"},
    {22, "italian", "Italian draughts"},
    {23, "pool", "pool checkers"},
    {24, "spanish", "Spanish draughts"},
    {26, "brazilian", "Brazilian draughts"},
    {27, "canadian", "12x12 Canadian draughts"},
    {28, "portuguese", "Portuguese draughts"},
    {29, "czech", "Czech draughts"},
    {30, "turkish", "Turkish draughts"},
    {31, "thai", "Thai draughts"},
    {40, "frisian", "10x10 Frisian draughts"},
    {41, "spantsiretti", "10x8 Spantsiretti draughts"},
    {UNNUMBERED, "frysk!", "10x10 Frisian draughts"},
    {UNNUMBERED, "breakthrough", "breakthrough draughts"},
    {UNNUMBERED, "antidraughts", "giveaway draughts"},
    {UNNUMBERED, "giveaway", "giveaway draughts"},
    {UNNUMBERED, "poddavki", "giveaway draughts"},
};

static bool refuse(const char *game, const char *name, const char *value, Error *error) {
    return FAIL(error, "this is %s (%s \"%s\"), not Russian draughts", game, name,
                excerpt_of(value).text);
}

// The number that follows this many commas, or the usual size of the board.
static long board_size(const char *value, int commas) {
    for (; commas > 0 && value != NULL; commas--) {
        value = strchr(value, ',');
        value = value != NULL ? skip_spaces(value + 1) : NULL;
    }
    return value != NULL && is_digit(*value) ? strtol(value, NULL, 10) : 8;
}

bool check_rules_tag(const char *name, const char *value, Error *error) {
    const bool is_game_type = equal_ignoring_case(name, "GameType");
    if (!is_game_type && !equal_ignoring_case(name, "Variant")) {
        return true;
    }
    const bool is_numbered = is_game_type && is_digit(*value);
    const long number = is_numbered ? strtol(value, NULL, 10) : RUSSIAN;
    for (int i = 0; i < COUNT_OF(OTHER_GAMES); i++) {
        if (number == OTHER_GAMES[i].number || equal_ignoring_case(value, OTHER_GAMES[i].variant)) {
            return refuse(OTHER_GAMES[i].name, name, value, error);
        }
    }
    if (number != RUSSIAN) {
        return refuse("a game under other rules", name, value, error);
    }
    return !is_numbered || (board_size(value, 2) == 8 && board_size(value, 3) == 8) ||
           refuse("a game on another board", name, value, error);
}

// The other games of this board part from ours where a capture is pending: they do not require it,
// or take another route. Any other bad move is a slip under their rules too.
void suggest_other_rules(const PdnGame *game, const Position *position, Error *error) {
    const bool names_rules =
        *pdn_tag(game, "GameType") != '\0' || *pdn_tag(game, "Variant") != '\0';
    if (!names_rules && must_capture(position)) {
        const Error reason = *error;
        error_set(error, "%s (with no GameType tag, the game may be of other rules)", reason.text);
    }
}

bool refuse_larger_board(Error *error) {
    return FAIL(error, "the moves are those of a 10x10 game, not of Russian draughts");
}

bool check_numeric_opening(const WrittenMove *move, Error *error) {
    const SquareSet squares_9_to_12 = 0x00000F00U;
    const SquareSet squares_13_to_16 = 0x0000F000U;
    const SquareSet squares_26_to_28 = 0x0E000000U;
    const SquareSet squares_31_and_32 = 0xC0000000U;
    if ((move->stops[0] & squares_31_and_32) != 0 && (move->stops[1] & squares_26_to_28) != 0) {
        return refuse_larger_board(error);
    }
    if ((move->stops[0] & squares_9_to_12) != 0 && (move->stops[1] & squares_13_to_16) != 0) {
        return FAIL(error, "Black moves first, as in English checkers and not in Russian draughts");
    }
    return true;
}
