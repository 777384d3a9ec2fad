#include "pdn/result.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/folded_text.h"
#include "notation/typed_text.h"

const char *result_text(Variant variant, GameResult result) {
    static const char *const TEXTS[] = {[RESULT_UNKNOWN] = "*",
                                        [RESULT_WHITE_WINS] = "1-0",
                                        [RESULT_DRAW] = "1/2-1/2",
                                        [RESULT_BLACK_WINS] = "0-1",
                                        [RESULT_BOTH_LOSE] = "0-0"};
    return TEXTS[with_first(first_side(variant), result)];
}

// One side's points, in halves.
static bool take_points(const char **next, int *halves) {
    static const struct {
        const char *text;
        int halves;
    } FORMS[] = {{"1/2", 1}, {"\xC2\xBD", 1}, {"0.5", 1}, {"0,5", 1}, {"0", 0}, {"1", 2}, {"2", 4}};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        if (**next == FORMS[i].text[0] &&
            strncmp(*next, FORMS[i].text, strlen(FORMS[i].text)) == 0) {
            *next += strlen(FORMS[i].text);
            *halves = FORMS[i].halves;
            return !is_digit(**next);
        }
    }
    return false;
}

typedef struct {
    const char *text;
    GameResult result;
} Signs;

const char *scan_result(const char *start, GameResult *result) {
    // As the tables of tournaments have a game that was not played.
    static const Signs SIGNS[] = {{"+:-", RESULT_WHITE_WINS},
                                  {"-:+", RESULT_BLACK_WINS},
                                  {"-:-", RESULT_BOTH_LOSE},
                                  {"=:=", RESULT_DRAW},
                                  {"=-=", RESULT_DRAW}};
    for (int i = 0; i < COUNT_OF(SIGNS) && !is_digit(*start); i++) {
        if (accept_typed_string(&start, SIGNS[i].text)) {
            *result = SIGNS[i].result;
            return start;
        }
    }
    int white = 0;
    int black = 0;
    if (!take_points(&start, &white)) {
        return NULL;
    }
    const char *next = skip_typed_blanks(start);
    if (!is_separator(take_typed(&next))) {
        *result = RESULT_DRAW;
        return white == 1 ? start : NULL;
    }
    next = skip_typed_blanks(next);
    if (!take_points(&next, &black) ||
        (white + black != 0 && white + black != 2 && white + black != 4)) {
        return NULL;
    }
    *result = white != black ? result_won_by(white > black ? WHITE : BLACK)
              : white == 0   ? RESULT_BOTH_LOSE
                             : RESULT_DRAW;
    return next;
}

typedef enum {
    SAYS_WHITE,
    SAYS_BLACK,
    SAYS_WIN,
    SAYS_LOSS,
    SAYS_RESIGNS,
    SAYS_DRAW,
    SAYS_IF,
    SAYS_NOTHING,
    SAYS_OTHER,
    MEANING_COUNT
} Meaning;

static const char *const VOCABULARY[SAYS_OTHER] = {
    [SAYS_WHITE] = "white|белые|белых|белыми|белым|brancas|branca|brancos",
    [SAYS_BLACK] = "black|черные|черных|черными|черным|pretas|preta|pretos|negras",
    [SAYS_WIN] = "win|wins|won|victory|выигр*|побед*|ganha|ganham|ganharam|ganhou|vence|vencem|"
                 "venceram|venceu|vitória|vitoria",
    [SAYS_LOSS] =
        "lost|loses|forfeit*|проигр*|поражени*|просроч*|perde|perdem|perderam|perdeu|derrota",
    [SAYS_RESIGNS] =
        "resigns|resigned|resignation|сдались|сдался|сдалась|сдаются|abandona|abandonam|"
        "abandonaram|abandonou|abandono|desiste|desistem|desistiram|desistiu",
    [SAYS_DRAW] = "draw|drawn|ничья|ничью|ничьей|вничью|empat*",
    [SAYS_IF] = "if|not|бы|если|не|se|não|nao",
    [SAYS_NOTHING] = ("a|agree*|and|by|for|game|here|in|is|on|players|repetition|result|soon|the|"
                      "then|time|was|with|"
                      "в|врем*|вскоре|закончилась|здесь|и|легко|на|партия|партию|по|противники|"
                      "результат|с|соглас*|соглашени*|соперники|у|"
                      "acordo|aqui|as|com|comum|da|das|de|dos|e|facilmente|jogo|o|os|para|partida|"
                      "pelo|por|repetição|tempo"),
};

static Meaning meaning_of(const char *word) {
    Meaning meaning = 0;
    while (meaning < SAYS_OTHER && !starts_with_any(word, VOCABULARY[meaning])) {
        meaning++;
    }
    return meaning;
}

static GameResult result_of(const bool said[MEANING_COUNT]) {
    const bool is_clear = said[SAYS_WIN] + said[SAYS_LOSS] + said[SAYS_DRAW] == 1 &&
                          (said[SAYS_DRAW] || said[SAYS_WHITE] != said[SAYS_BLACK]);
    return !is_clear         ? RESULT_UNKNOWN
           : said[SAYS_DRAW] ? RESULT_DRAW
                             : result_won_by(said[SAYS_WHITE] == said[SAYS_WIN] ? WHITE : BLACK);
}

static bool is_bracketed_score(const char *next, GameResult *score) {
    const char *end = *next == '(' || *next == '[' ? scan_result(next + 1, score) : NULL;
    return end != NULL && (*end == ')' || *end == ']');
}

// The first word from here that means anything, within the clause.
static Meaning meaning_ahead(const char *next, const char *end) {
    Meaning meaning = SAYS_NOTHING;
    while (meaning == SAYS_NOTHING && (next = skip_typed_blanks(next)) < end &&
           word_end(next) != next) {
        meaning = meaning_of(next);
        next = word_end(next);
    }
    return meaning;
}

// Who resigned is named just before, or after, as in "abandonam as pretas", or else the winner is.
static StatedResult resignation(const bool said[MEANING_COUNT], Meaning previous, const char *next,
                                const char *end) {
    const Meaning subject =
        said[SAYS_WHITE] || said[SAYS_BLACK] ? previous : meaning_ahead(next, end);
    const GameResult result = subject == SAYS_WHITE                 ? RESULT_BLACK_WINS
                              : subject == SAYS_BLACK               ? RESULT_WHITE_WINS
                              : said[SAYS_OTHER] || said[SAYS_DRAW] ? RESULT_UNKNOWN
                                                                    : result_of(said);
    return (StatedResult){result, .tells_ending = true, .is_resignation = true};
}

// Any word that is not known may turn the meaning, as in "White wins a piece" or "Draw refused".
// A resignation is final, unless it is only supposed.
StatedResult read_result_phrase(const char *start, const char *end) {
    bool said[MEANING_COUNT] = {0};
    Meaning previous = SAYS_NOTHING;
    for (const char *next = start; next < end && *next != '.' && *next != '!';) {
        GameResult score = RESULT_UNKNOWN;
        if (is_bracketed_score(next, &score) && !said[SAYS_OTHER]) {
            return (StatedResult){score, .is_score = true, .tells_ending = true};
        }
        if (word_end(next) == next) {
            said[SAYS_OTHER] |= take_code_point(&next) == '?';
            continue;
        }
        const Meaning meaning = meaning_of(next);
        next = word_end(next);
        if (meaning == SAYS_RESIGNS && !said[SAYS_IF] &&
            !starts_with_any(skip_typed_blanks(next), "бы")) {
            return resignation(said, previous, next, end);
        }
        said[meaning] = true;
        previous = meaning;
    }
    const bool tells_ending = !said[SAYS_OTHER] && !said[SAYS_IF] &&
                              (said[SAYS_WIN] || said[SAYS_LOSS] || said[SAYS_DRAW]);
    return (StatedResult){tells_ending ? result_of(said) : RESULT_UNKNOWN,
                          .tells_ending = tells_ending};
}

StatedResult read_result_tag(const char *value) {
    static const Signs SIGNS[] = {{"=", RESULT_DRAW},
                                  {"+-", RESULT_WHITE_WINS},
                                  {"+/-", RESULT_WHITE_WINS},
                                  {"-+", RESULT_BLACK_WINS},
                                  {"-/+", RESULT_BLACK_WINS}};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strcmp(value, SIGNS[i].text) == 0) {
            return (StatedResult){SIGNS[i].result, .is_score = false};
        }
    }
    GameResult score = RESULT_UNKNOWN;
    return scan_result(value, &score) != NULL ? (StatedResult){score, .is_score = true}
                                              : read_result_phrase(value, value + strlen(value));
}
