#include "pdn/game_type.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "notation/folded_text.h"
#include "pdn/checkerboard.h"

enum { INTERNATIONAL = 20, ENGLISH = 21, SPANISH = 24, UNNUMBERED = -1 };

// The names that can mean nothing else.
#define GIVEAWAY_WORDS                                                                                      \
    "giveaway|give-away|antidraughts|anticheckers|poddavki|russianlosers|поддавк*|поддавок|" \
    "піддавк*|антишашк*|антишашек|perde-ganha|ganha-perde"

static const char *const OUR_WORDS[VARIANT_COUNT] = {
    [RUSSIAN] = "russian|russa|russas|русск*",
    [BRAZILIAN] = "brazil*|brasil*|бразил*",
    [POOL] = "pool|пул",
    [GIVEAWAY] = GIVEAWAY_WORDS
    "|anti*|give away|losing|loser*|suicid*|miser*|misère|reverse*|inverse*|обратн*",
};

static const struct {
    int number;        // in the GameType tag
    const char *words; // that name it
    const char *name;
} OTHER_GAMES[] = {
    {0, "chess|шахмат*", "chess"},
    {20, "international|polish|10x10|10х10|10×10|100|международн*|стоклет*|польск*",
     "10x10 international draughts"},
    {21, "english|british|английск*|чекерс*", "English checkers"},
    {22, "italian*|итальянск*", "Italian draughts"},
    {UNNUMBERED, "jamaican|ямайск*", "Jamaican draughts"},
    {21, "american|американск*", "English checkers"},
    {24, "spanish|испанск*", "Spanish draughts"},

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

bool names_variant(const char *words, Variant variant) {
    return has_any(words, OUR_WORDS[variant]);
}

static bool refuse(const char *game, const char *name, const char *value, Error *error) {
    return FAIL(error, "this is %s (%s \"%s\"), which Ganymede does not play", game, name,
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

// Beside the name of one of our games, "international" may be of the event or the federation; if it
// is of the board, that shows in the moves. Pool is also called American, or Spanish.
static bool is_byname(int other_game, const char *value) {
    const bool says_pool = names_variant(value, POOL);
    return other_game == INTERNATIONAL
               ? says_pool || names_variant(value, RUSSIAN) || names_variant(value, BRAZILIAN)
               : (other_game == ENGLISH || other_game == SPANISH) && says_pool;
}

// VARIANT_COUNT if the number is none of ours.
static Variant variant_numbered(long number) {
    Variant variant = RUSSIAN;
    while (variant < VARIANT_COUNT && RULES[variant].game_type != number) {
        variant++;
    }
    return variant;
}

static bool check_other_games(const char *name, const char *value, Error *error) {
    const bool is_numbered = is_game_type(name) && is_digit(*value);
    const long number = is_numbered ? strtol(value, NULL, 10) : RULES[RUSSIAN].game_type;
    const bool is_ours = variant_numbered(number) != VARIANT_COUNT;
    for (int i = 0; i < COUNT_OF(OTHER_GAMES); i++) {
        const bool is_named = is_ours && has_any(value, OTHER_GAMES[i].words) &&
                              !is_byname(OTHER_GAMES[i].number, value);
        if (number == OTHER_GAMES[i].number || is_named) {
            return refuse(OTHER_GAMES[i].name, name, value, error);
        }
    }
    if (!is_ours) {
        return refuse("a game under other rules", name, value, error);
    }
    return !is_numbered ||
           (is_usual_size(field_of(value, 2)) && is_usual_size(field_of(value, 3))) ||
           refuse("a game on another board", name, value, error);
}

// Giveaway has the moves of Russian draughts, and often its name or its number too.
static bool includes(Variant variant, Variant other) {
    return variant == other || (variant == GIVEAWAY && other == RUSSIAN);
}

static bool name_variant(NamedRules *rules, Variant variant, Error *error) {
    if (!rules->is_named || includes(variant, rules->variant)) {
        *rules = (NamedRules){variant, true};
    }
    return includes(rules->variant, variant) ||
           FAIL(error, "the tags name both %s and %s, and a game has one set of rules",
                RULES[rules->variant].title, RULES[variant].title);
}

static bool read_named_rules(NamedRules *rules, const char *name, const char *value, Error *error) {
    const bool is_numbered = is_game_type(name) && is_digit(*value);
    bool is_read =
        check_other_games(name, value, error) &&
        (!is_numbered || name_variant(rules, variant_numbered(strtol(value, NULL, 10)), error));
    for (Variant variant = 0; variant < VARIANT_COUNT && is_read; variant++) {
        is_read = !names_variant(value, variant) || name_variant(rules, variant, error);
    }
    return is_read;
}

static bool has_unknown_word(const char *value, Variant variant) {
    static const char OURS[] =
        "russian|shashki|draughts|checkers|rules|standard|classic*|normal|default|from|position|"
        "fromposition|fmjd|idf|русск*|шашки|правила|стандарт*|классическ*|обычн*|фмжд|фшр|"
        "damas|jogo|de|regra|regras|casas|"
        "american|away|unified|apca|23|25|26|64|8|8x8|8х8|w|b|0|1|a0|a1|a2|a3|n0|n1|n2|n3|s0|s1|s2|"
        "s3";
    for (value = word_start(value); *value != '\0'; value = word_start(word_end(value))) {
        if (!starts_with_any(value, OURS) && !starts_with_any(value, OUR_WORDS[variant])) {
            return true;
        }
    }
    return false;
}

static bool starts_with_other_game(const char *word, Variant variant, const char *text) {
    bool is_other = false;
    for (int i = 0; i < COUNT_OF(OTHER_GAMES); i++) {
        is_other |= OTHER_GAMES[i].number != INTERNATIONAL &&
                    starts_with_any(word, OTHER_GAMES[i].words) &&
                    !is_byname(OTHER_GAMES[i].number, text);
    }
    for (Variant other = 0; other < VARIANT_COUNT; other++) {
        is_other |= !includes(variant, other) && starts_with_any(word, OUR_WORDS[other]);
    }
    return is_other;
}

// "Brazilian draughts" does, and "Brazilian Open" does not. A larger board shows in the moves.
// Portuguese has the words in any order, as in "Campeonato Brasileiro de Damas".
static bool speaks_of_other_rules(const char *text, Variant variant) {
    const bool is_portuguese = has_any(text, "damas");
    for (const char *word = word_start(text); *word != '\0';) {
        const char *next = word_start(word_end(word));
        const char *noun =
            starts_with_any(next, OUR_WORDS[RUSSIAN]) ? word_start(word_end(next)) : next;
        if ((is_portuguese ||
             starts_with_any(noun, "draughts|checkers|rules|шашк*|шашек|правил*")) &&
            starts_with_other_game(word, variant, text)) {
            return true;
        }
        word = next;
    }
    return variant != GIVEAWAY && has_any(text, GIVEAWAY_WORDS);
}

bool read_rules_tag(NamedRules *rules, const char *name, const char *value, Text *warnings,
                    Error *error) {
    const Variant before = rules->variant;
    const bool names_rules = is_about_rules(name);
    if (names_rules && !read_named_rules(rules, name, value, error)) {
        return false;
    }
    if (!rules->is_named) {
        take_rules_of_player(name, value, &rules->variant);
    }
    if (rules->variant != before) {
        *warnings = text_in(warnings->chars, warnings->size); // they doubted the rules before
    }
    const bool may_name_rules =
        *name == '\0' || starts_with_any(name, "event|game|type|section|турнир|игра|тип|вид");
    if (names_rules ? has_unknown_word(value, rules->variant)
                    : may_name_rules && speaks_of_other_rules(value, rules->variant)) {
        text_start_clause(warnings);
        text_print(warnings, "%s \"%s\" may name other rules, but the game is read as %s",
                   *name != '\0' ? name : "the title", excerpt_of(value).text,
                   RULES[rules->variant].title);
    }
    return true;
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

// In America, pool is opened by Black, and that is what its bare number stands for.
bool lets_black_begin(const char *game_type) {
    return is_digit(*game_type) && variant_numbered(strtol(game_type, NULL, 10)) == POOL &&
           to_lower(*field_of(game_type, 1)) != 'w';
}

Excerpt game_type_of(Variant variant, SquareStyle style) {
    Excerpt value;
    Text text = text_in(value.text, sizeof value.text);
    text_print(&text, "%d,W,8,8,%s,0", RULES[variant].game_type,
               style == SQUARES_BY_NUMBER ? "N2" : "A0");
    return value;
}

bool refuse_larger_board(Variant variant, Error *error) {
    return FAIL(error, "the moves are those of a 10x10 game, not of %s", RULES[variant].title);
}

bool check_numeric_opening(const WrittenMove *move, Variant variant, Error *error) {
    const SquareSet squares_9_to_12 = 0x00000F00U;
    const SquareSet squares_13_to_16 = 0x0000F000U;
    const SquareSet squares_26_to_28 = 0x0E000000U;
    const SquareSet squares_31_and_32 = 0xC0000000U;
    if ((move->stops[0] & squares_31_and_32) != 0 && (move->stops[1] & squares_26_to_28) != 0) {
        return refuse_larger_board(variant, error);
    }
    if (variant != POOL && (move->stops[0] & squares_9_to_12) != 0 &&
        (move->stops[1] & squares_13_to_16) != 0) {
        return FAIL(error, "Black moves first, as in English checkers and not in %s",
                    RULES[variant].title);
    }
    return true;
}
