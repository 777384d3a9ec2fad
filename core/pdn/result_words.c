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
    SAYS_NOTHING,
    SENSE_COUNT
} Sense;

static const char *const VOCABULARY[SENSE_COUNT] = {
    [SAYS_WHITE] = "white|белые|белых|белыми|белым",
    [SAYS_BLACK] = "black|черные|черных|черными|черным",
    [SAYS_WIN] = "win|wins|won|victory|выигр*|побед*",
    [SAYS_LOSS] = "lost|loses|forfeit*|проигр*|поражени*|просроч*",
    [SAYS_RESIGNS] = "resigns|resigned|сдались|сдался|сдалась|сдаются",
    [SAYS_DRAW] = "draw|drawn|ничья|ничью|ничьей|вничью",
    [SAYS_NOTHING] = "a|agree*|and|by|for|game|here|in|is|on|players|repetition|result|soon|the|"
                     "then|time|was|with|"
                     "в|врем*|вскоре|закончилась|здесь|и|легко|на|партия|партию|по|противники|"
                     "результат|с|соглас*|соглашени*|соперники|у",
};

static Sense sense_of(const char *word) {
    Sense sense = 0;
    while (sense < SENSE_COUNT && !starts_with_any(word, VOCABULARY[sense])) {
        sense++;
    }
    return sense;
}

static GameResult result_of(const bool said[SENSE_COUNT]) {
    const bool loses = said[SAYS_LOSS] || said[SAYS_RESIGNS];
    if (said[SAYS_WIN] + loses + said[SAYS_DRAW] != 1) {
        return RESULT_UNKNOWN;
    }
    if (said[SAYS_DRAW]) {
        return RESULT_DRAW;
    }
    return said[SAYS_WHITE] == said[SAYS_BLACK]
               ? RESULT_UNKNOWN
               : result_won_by(said[SAYS_WHITE] != loses ? WHITE : BLACK);
}

// Any word that is not known may turn the meaning, as in "White wins a piece" or "Draw refused".
// A resignation alone is final.
Phrase read_phrase(const char *start, const char *end) {
    GameResult score = RESULT_UNKNOWN;
    const char *after_score = scan_result(start + (*start == '(' || *start == '['), &score);
    if (after_score != NULL && after_score + 1 >= end) {
        return (Phrase){.result = score, .is_formula = true};
    }
    bool said[SENSE_COUNT] = {0};
    bool is_known = true;
    for (const char *next = start; next < end && is_known &&
                                   !(said[SAYS_RESIGNS] && *next == ',') && *next != '.' &&
                                   *next != '!';) {
        if (word_end(next) == next) {
            is_known = take_code_point(&next) != '?';
            continue;
        }
        const Sense sense = sense_of(next);
        is_known = sense != SENSE_COUNT;
        said[is_known ? sense : SAYS_NOTHING] = true;
        next = word_end(next);
    }
    const bool concedes = said[SAYS_RESIGNS];
    const bool is_formula =
        is_known && (concedes || said[SAYS_WIN] || said[SAYS_LOSS] || said[SAYS_DRAW]);
    return (Phrase){is_formula || concedes ? result_of(said) : RESULT_UNKNOWN, is_formula,
                    concedes};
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
