#include "pdn/game_type.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "notation/folded_text.h"
#include "rules/movegen.h"

enum { INTERNATIONAL = 20, RUSSIAN = 25, UNNUMBERED = -1 };

// The names that can mean nothing else.
#define GIVEAWAY                                                                                   \
    "giveaway|give-away|antidraughts|anticheckers|poddavki|russianlosers|поддавк*|поддавок"

static const struct {
    int number;        // in the GameType tag
    const char *words; // that name it
    const char *name;
} OTHER_GAMES[] = {
    {UNNUMBERED, GIVEAWAY "|anti*|give away|losing|loser*|suicid*|miser*|misère|обратные шашки",
     "giveaway draughts"},
    {0, "chess|шахмат*", "chess"},
    {20, "international|polish|10x10|10х10|10×10|100|международн*|стоклет*|польск*",
     "10x10 international draughts"},
    {21, "english|british|английск*|чекерс*", "English checkers"},
    {22, "italian*|итальянск*", "Italian draughts"},
    {23, "pool|jamaican|пул|ямайск*", "pool checkers"},
    {21, "american|американск*", "English checkers"},
    {24, "spanish|испанск*", "Spanish draughts"},
    {26, "brazil*|brasil*|бразил*", "Brazilian draughts"},
    {27, "canadian|12x12|канадск*", "12x12 Canadian draughts"},
    {28, "portug*|португальск*", "Portuguese draughts"},
    {29, "czech|чешск*", "Czech draughts"},
    {30, "turkish|турецк*", "Turkish draughts"},
    {31, "thai|тайск*", "Thai draughts"},
    {40, "frisian|frysk|фризск*", "10x10 Frisian draughts"},
    {41, "spantsiret*|spanciret*|10x8|спанцирет*", "10x8 Spantsiretti draughts"},
    {UNNUMBERED, "breakthrough", "breakthrough draughts"},
    {UNNUMBERED, "bashni|column*|tower*|башни|столбов*", "column draughts"},
    {UNNUMBERED, "armenian|армянск*", "Armenian draughts"},
    {UNNUMBERED, "german|немецк*", "German draughts"},
};

static bool is_game_type(const char *name) {
    return starts_with_any(name, "gametype|game type|game_type");
}

static bool is_about_rules(const char *name) {
    return is_game_type(name) ||
           starts_with_any(name,
                           "variant|gamevariant|game variant|rule|rules|ruleset|вариант|правила|"
                           "тип игры|типигры|вид игры|вид шашек|разновидность|дисциплина");
}

static bool has_any(const char *text, const char *words) {
    for (text = word_start(text); *text != '\0'; text = word_start(word_end(text))) {
        if (starts_with_any(text, words)) {
            return true;
        }
    }
    return false;
}

static bool refuse(const char *game, const char *name, const char *value, Error *error) {
    return FAIL(error, "this is %s (%s \"%s\"), not Russian draughts", game, name,
                excerpt_of(value).text);
}

// What follows this many commas of a GameType, or "".
static const char *field_of(const char *value, int commas) {
    for (; commas > 0; commas--) {
        value += strcspn(value, ",");
        value = skip_spaces(value + (*value == ','));
    }
    return value;
}

static bool is_usual_size(const char *field) {
    return !is_digit(*field) || strtol(field, NULL, 10) == 8;
}

static bool check_named_rules(const char *name, const char *value, Error *error) {
    const bool is_numbered = is_game_type(name) && is_digit(*value);
    const long number = is_numbered ? strtol(value, NULL, 10) : RUSSIAN;
    // Beside "Russian", "international" may be of the event or the federation. If it is of the
    // board, that shows in the moves.
    const bool says_russian = has_any(value, "russian|русск*");
    for (int i = 0; i < COUNT_OF(OTHER_GAMES); i++) {
        const bool is_named = number == RUSSIAN && has_any(value, OTHER_GAMES[i].words) &&
                              !(says_russian && OTHER_GAMES[i].number == INTERNATIONAL);
        if (number == OTHER_GAMES[i].number || is_named) {
            return refuse(OTHER_GAMES[i].name, name, value, error);
        }
    }
    if (number != RUSSIAN) {
        return refuse("a game under other rules", name, value, error);
    }
    return !is_numbered ||
           (is_usual_size(field_of(value, 2)) && is_usual_size(field_of(value, 3))) ||
           refuse("a game on another board", name, value, error);
}

static bool has_unknown_word(const char *value) {
    static const char OURS[] =
        "russian|shashki|draughts|checkers|rules|standard|classic*|normal|default|from|position|"
        "fromposition|fmjd|idf|русск*|шашки|правила|стандарт*|классическ*|обычн*|фмжд|фшр|"
        "25|64|8|8x8|8х8|w|b|0|1|a0|a1|a2|a3|n0|n1|n2|n3|s0|s1|s2|s3";
    for (value = word_start(value); *value != '\0'; value = word_start(word_end(value))) {
        if (!starts_with_any(value, OURS)) {
            return true;
        }
    }
    return false;
}

// "Brazilian draughts" does, and "Brazilian Open" does not. A larger board shows in the moves.
static bool speaks_of_other_rules(const char *text) {
    for (const char *word = word_start(text); *word != '\0';) {
        const char *next = word_start(word_end(word));
        const bool qualifies_game =
            starts_with_any(next, "draughts|checkers|rules|шашк*|шашек|правил*");
        for (int i = 0; i < COUNT_OF(OTHER_GAMES) && qualifies_game; i++) {
            if (OTHER_GAMES[i].number != INTERNATIONAL &&
                starts_with_any(word, OTHER_GAMES[i].words)) {
                return true;
            }
        }
        word = next;
    }
    return has_any(text, GIVEAWAY);
}

bool check_rules_tag(const char *name, const char *value, Text *warnings, Error *error) {
    const bool names_rules = is_about_rules(name);
    const bool may_name_rules =
        *name == '\0' || starts_with_any(name, "event|game|type|section|турнир|игра|тип|вид");
    if (names_rules ? has_unknown_word(value) : may_name_rules && speaks_of_other_rules(value)) {
        text_start_clause(warnings);
        text_print(warnings,
                   "%s \"%s\" may name other rules, but the game is read as Russian draughts",
                   *name != '\0' ? name : "the title", excerpt_of(value).text);
    }
    return !names_rules || check_named_rules(name, value, error);
}

// The corner is as the first player sees it, and a board with a light corner is a mirror image.
Numbering numbering_of(const char *game_type) {
    const char *notation = field_of(game_type, 4);
    if (to_lower(notation[0]) != 'n' || notation[1] < '0' || notation[1] > '3') {
        return USUAL_NUMBERING;
    }
    const int corner =
        to_lower(*field_of(game_type, 1)) == 'b' ? '3' - notation[1] : notation[1] - '0';
    return (Numbering)(corner ^ (*field_of(game_type, 5) == '1'));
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
