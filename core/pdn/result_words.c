#include "pdn/result_words.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/folded_text.h"
#include "notation/typed_text.h"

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
    SENSE_COUNT
} Sense;

static const char *const VOCABULARY[SAYS_OTHER] = {
    [SAYS_WHITE] = "white|белые|белых|белыми|белым",
    [SAYS_BLACK] = "black|черные|черных|черными|черным",
    [SAYS_WIN] = "win|wins|won|victory|выигр*|побед*",
    [SAYS_LOSS] = "lost|loses|forfeit*|проигр*|поражени*|просроч*",
    [SAYS_RESIGNS] = "resigns|resigned|сдались|сдался|сдалась|сдаются",
    [SAYS_DRAW] = "draw|drawn|ничья|ничью|ничьей|вничью",
    [SAYS_IF] = "if|not|бы|если|не",
    [SAYS_NOTHING] = ("a|agree*|and|by|for|game|here|in|is|on|players|repetition|result|soon|the|"
                      "then|time|was|with|"
                      "в|врем*|вскоре|закончилась|здесь|и|легко|на|партия|партию|по|противники|"
                      "результат|с|соглас*|соглашени*|соперники|у"),
};

static Sense sense_of(const char *word) {
    Sense sense = 0;
    while (sense < SAYS_OTHER && !starts_with_any(word, VOCABULARY[sense])) {
        sense++;
    }
    return sense;
}

static GameResult result_of(const bool said[SENSE_COUNT]) {
    if (said[SAYS_WIN] + said[SAYS_LOSS] + said[SAYS_DRAW] != 1) {
        return RESULT_UNKNOWN;
    }
    if (said[SAYS_DRAW]) {
        return RESULT_DRAW;
    }
    return said[SAYS_WHITE] == said[SAYS_BLACK]
               ? RESULT_UNKNOWN
               : result_won_by(said[SAYS_WHITE] == said[SAYS_WIN] ? WHITE : BLACK);
}

static bool is_bracketed_score(const char *next, GameResult *score) {
    const char *end = *next == '(' || *next == '[' ? scan_result(next + 1, score) : NULL;
    return end != NULL && (*end == ')' || *end == ']');
}

static Phrase resignation_after(Sense subject) {
    const GameResult result = subject == SAYS_WHITE   ? RESULT_BLACK_WINS
                              : subject == SAYS_BLACK ? RESULT_WHITE_WINS
                                                      : RESULT_UNKNOWN;
    return (Phrase){result, .is_formula = true, .concedes = true};
}

// Any word that is not known may turn the meaning, as in "White wins a piece" or "Draw refused".
// A resignation is final, unless it is only supposed.
Phrase read_phrase(const char *start, const char *end) {
    bool said[SENSE_COUNT] = {0};
    Sense previous = SAYS_NOTHING;
    for (const char *next = start; next < end && *next != '.' && *next != '!';) {
        GameResult score = RESULT_UNKNOWN;
        if (is_bracketed_score(next, &score) && !said[SAYS_OTHER]) {
            return (Phrase){score, .is_formula = true};
        }
        if (word_end(next) == next) {
            said[SAYS_OTHER] |= take_code_point(&next) == '?';
            continue;
        }
        const Sense sense = sense_of(next);
        next = word_end(next);
        if (sense == SAYS_RESIGNS && !said[SAYS_IF] &&
            !starts_with_any(skip_typed_blanks(next), "бы")) {
            return resignation_after(previous);
        }
        said[sense] = true;
        previous = sense;
    }
    const bool is_formula = !said[SAYS_OTHER] && !said[SAYS_IF] &&
                            (said[SAYS_WIN] || said[SAYS_LOSS] || said[SAYS_DRAW]);
    return (Phrase){is_formula ? result_of(said) : RESULT_UNKNOWN, .is_formula = is_formula};
}

GameResult read_result_tag(const char *value) {
    static const struct {
        const char *sign;
        GameResult result;
    } SIGNS[] = {{"=", RESULT_DRAW},
                 {"+-", RESULT_WHITE_WINS},
                 {"+/-", RESULT_WHITE_WINS},
                 {"-+", RESULT_BLACK_WINS},
                 {"-/+", RESULT_BLACK_WINS}};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strcmp(value, SIGNS[i].sign) == 0) {
            return SIGNS[i].result;
        }
    }
    GameResult result = RESULT_UNKNOWN;
    return scan_result(value, &result) != NULL ? result
                                               : read_phrase(value, value + strlen(value)).result;
}
