#include "pdn/game_type.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "notation/folded_text.h"

enum { INTERNATIONAL = 20, UNNUMBERED = -1 };

// A row of this list lapses when its game becomes one of ours.
static const struct {
    int number;        // in the GameType tag
    const char *words; // that name it
    const char *name;
} OTHER_GAMES[] = {
    {0, "chess|шахмат*", N_("chess")},
    {20, "international|polish|10x10|10х10|10×10|100|международн*|стоклет*|польск*",
     N_("10x10 international draughts")},
    {22, "italian*|итальянск*", N_("Italian draughts")},
    {UNNUMBERED, "jamaican|ямайск*", N_("Jamaican draughts")},
    {24, "spanish|испанск*", N_("Spanish draughts")},
    {27, "canadian|12x12|канадск*", N_("12x12 Canadian draughts")},
    {28, "portug*|португальск*", N_("Portuguese draughts")},
    {29, "czech|чешск*", N_("Czech draughts")},
    {30, "turkish|турецк*", N_("Turkish draughts")},
    {31, "thai|тайск*", N_("Thai draughts")},
    {40, "frisian|frysk|фризск*", N_("10x10 Frisian draughts")},
    {41, "spantsiret*|spanciret*|10x8|спанцирет*", N_("10x8 Spantsiretti draughts")},
    {UNNUMBERED, "breakthrough", N_("breakthrough draughts")},
    {UNNUMBERED, "bashni|column*|tower*|башни|столбов*", N_("column draughts")},
    {UNNUMBERED, "armenian|армянск*", N_("Armenian draughts")},
    {UNNUMBERED, "german|немецк*", N_("German draughts")},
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

static bool starts_with_name(const char *word, Variant variant) {
    return starts_with_any(word, RULES[variant].words) ||
           starts_with_any(word, RULES[variant].sure_words);
}

static bool is_own_tag(const char *value, Variant variant) {
    return RULES[variant].variant_tag != NULL &&
           equal_ignoring_case(value, RULES[variant].variant_tag);
}

bool names_variant(const char *words, Variant variant) {
    return has_any(words, RULES[variant].words) || has_any(words, RULES[variant].sure_words) ||
           is_own_tag(words, variant);
}

bool is_parent_game(Variant parent, Variant child) {
    return RULES[parent].variant_tag == NULL && RULES[child].variant_tag != NULL &&
           RULES[parent].game_type == RULES[child].game_type;
}

// Whether the other game's name may stand in this one's tags. The words of a giveaway, such as
// "losing", fit the later games of the kind too, which need none of their own.
static bool includes(Variant variant, Variant other) {
    const bool lends_words =
        RULES[other].no_move_wins && RULES[other].words != NULL && other < variant;
    return variant == other || is_parent_game(other, variant) ||
           (lends_words && RULES[variant].no_move_wins);
}

static bool refuse(const char *game, const char *name, const char *value, Error *error) {
    return FAIL(error, "this is %s (%s \"%s\"), which Ganymede does not play", _(game), name,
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

// The number that the text starts with.
static long number_in(const char *text, long otherwise) {
    return is_digit(*text) ? strtol(text, NULL, 10) : otherwise;
}

// Whether the text names one of our games that also goes by the name of this GameType. Any may be
// "international" by its event or its federation; if it is by its board, that shows in the moves.
static bool is_byname(int game_type, const char *text) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const Rules *rules = &RULES[variant];
        bool goes_by_it = game_type == INTERNATIONAL && rules->variant_tag == NULL;
        for (int i = 0; i < COUNT_OF(rules->also_called) && rules->also_called[i] != 0; i++) {
            goes_by_it |= rules->also_called[i] == game_type;
        }
        if (goes_by_it && names_variant(text, variant)) {
            return true;
        }
    }
    return false;
}

// VARIANT_COUNT if the number is none of ours.
static Variant variant_numbered(long number) {
    Variant variant = 0;
    while (variant < VARIANT_COUNT &&
           (RULES[variant].game_type != number || RULES[variant].variant_tag != NULL)) {
        variant++;
    }
    return variant;
}

static bool is_ours(long game_type) { return variant_numbered(game_type) != VARIANT_COUNT; }

static bool name_variant(NamedRules *rules, Variant variant, Error *error) {
    for (Variant both = 0; both < VARIANT_COUNT; both++) {
        if (rules->is_named ? includes(both, rules->variant) && includes(both, variant)
                            : both == variant) {
            *rules = (NamedRules){both, true};
            return true;
        }
    }
    return FAIL(error, "the tags name both %s and %s, and a game has one set of rules",
                _(RULES[rules->variant].title), _(RULES[variant].title));
}

static bool read_named_rules(NamedRules *rules, const char *name, const char *value, Error *error) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (is_own_tag(value, variant)) { // whose words may each name another game
            return name_variant(rules, variant, error);
        }
    }
    const bool is_numbered = is_game_type(name) && is_digit(*value);
    const long number = number_in(is_numbered ? value : "", RULES[DEFAULT_VARIANT].game_type);
    for (int i = 0; i < COUNT_OF(OTHER_GAMES); i++) {
        const int other = OTHER_GAMES[i].number;
        const bool is_named =
            is_ours(number) && has_any(value, OTHER_GAMES[i].words) && !is_byname(other, value);
        if ((number == other || is_named) && !is_ours(other)) {
            return refuse(OTHER_GAMES[i].name, name, value, error);
        }
    }
    if (!is_ours(number)) {
        return refuse(N_("a game under other rules"), name, value, error);
    }
    if (is_numbered &&
        (number_in(field_of(value, 2), 8) != 8 || number_in(field_of(value, 3), 8) != 8)) {
        return refuse(N_("a game on another board"), name, value, error);
    }
    bool is_read = !is_numbered || name_variant(rules, variant_numbered(number), error);
    for (Variant variant = 0; variant < VARIANT_COUNT && is_read; variant++) {
        is_read = !names_variant(value, variant) || is_byname(RULES[variant].game_type, value) ||
                  name_variant(rules, variant, error);
    }
    return is_read;
}

// As CheckerBoard names a DLL: [White "Ganymede-Pool 1.7.0"]. A plain "Ganymede" changes nothing,
// since our programs have that name in every game.
static void take_rules_of_player(const char *player, Variant *variant) {
    const char *suffix = after_prefix(skip_spaces(player), "Ganymede");
    for (Variant each = DEFAULT_VARIANT + 1; each < VARIANT_COUNT && suffix != NULL; each++) {
        const char *rest = after_prefix(suffix, RULES[each].file_suffix);
        *variant = rest != NULL && !starts_with_letter(rest) ? each : *variant;
    }
}

static bool is_known_word(const char *word, Variant variant) {
    static const char NEUTRAL[] =
        "shashki|draughts|checkers|rules|standard|classic*|normal|default|from|position|"
        "fromposition|fmjd|idf|шашки|правила|стандарт*|классическ*|обычн*|фмжд|фшр|"
        "damas|jogo|de|regra|regras|casas|"
        "american|away|unified|apca|64|8|8x8|8х8|w|b|0|1|a0|a1|a2|a3|n0|n1|n2|n3|s0|s1|s2|s3";
    bool is_known = starts_with_any(word, NEUTRAL) || is_ours(number_in(word, UNNUMBERED));
    for (Variant other = 0; other < VARIANT_COUNT; other++) {
        is_known |= includes(variant, other) && starts_with_name(word, other);
    }
    return is_known;
}

static bool has_unknown_word(const char *value, Variant variant) {
    const char *word = word_start(value);
    while (*word != '\0' && is_known_word(word, variant)) {
        word = next_word(word);
    }
    return *word != '\0' && !is_own_tag(value, variant);
}

static bool starts_with_other_game(const char *word, Variant variant, const char *text) {
    bool is_other = false;
    for (int i = 0; i < COUNT_OF(OTHER_GAMES); i++) {
        const int other = OTHER_GAMES[i].number;
        is_other |= other != INTERNATIONAL && !is_ours(other) &&
                    starts_with_any(word, OTHER_GAMES[i].words) && !is_byname(other, text);
    }
    for (Variant other = 0; other < VARIANT_COUNT; other++) {
        is_other |= !includes(variant, other) && starts_with_name(word, other) &&
                    !is_byname(RULES[other].game_type, text);
    }
    return is_other;
}

// "Brazilian draughts" does, and "Brazilian Open" does not. A larger board shows in the moves.
// Portuguese has the words in any order, as in "Campeonato Brasileiro de Damas".
static bool speaks_of_other_rules(const char *text, Variant variant) {
    const bool is_portuguese = has_any(text, "damas");
    bool speaks = false;
    for (const char *word = word_start(text), *next = NULL; *word != '\0' && !speaks; word = next) {
        next = next_word(word);
        const char *noun = starts_with_name(next, DEFAULT_VARIANT) ? next_word(next) : next;
        speaks = (is_portuguese ||
                  starts_with_any(noun, "draughts|checkers|rules|шашк*|шашек|правил*")) &&
                 starts_with_other_game(word, variant, text);
    }
    for (Variant other = 0; other < VARIANT_COUNT; other++) {
        speaks |= !includes(variant, other) && has_any(text, RULES[other].sure_words);
    }
    return speaks;
}

bool read_rules_tag(NamedRules *rules, const char *name, const char *value, Text *warnings,
                    Error *error) {
    const Variant before = rules->variant;
    const bool names_rules = is_about_rules(name);
    if (names_rules && !read_named_rules(rules, name, value, error)) {
        return false;
    }
    if (!rules->is_named &&
        (equal_ignoring_case(name, "White") || equal_ignoring_case(name, "Black"))) {
        take_rules_of_player(value, &rules->variant);
    }
    if (rules->variant != before) {
        *warnings = text_in(warnings->chars, warnings->size); // they doubted the rules before
    }
    const bool may_name_rules =
        *name == '\0' || starts_with_any(name, "event|game|type|section|турнир|игра|тип|вид");
    if (names_rules ? has_unknown_word(value, rules->variant)
                    : may_name_rules && speaks_of_other_rules(value, rules->variant)) {
        text_add_clause(warnings, _("%s \"%s\" may name other rules, but the game is read as %s"),
                        *name != '\0' ? name : _("the title"), excerpt_of(value).text,
                        _(RULES[rules->variant].title));
    }
    return true;
}

const char *pdn_english_warning(void) {
    return _("Black moves first, so the game is read as English checkers unless a tag or --variant "
             "names other rules");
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

bool lets_black_begin(const char *game_type) {
    const Variant variant = variant_numbered(number_in(game_type, UNNUMBERED));
    return variant != VARIANT_COUNT && RULES[variant].black_may_begin &&
           to_lower(*field_of(game_type, 1)) != 'w';
}
