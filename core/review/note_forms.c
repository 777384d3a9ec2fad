// Files keep what earlier releases wrote, so a wording that changes in words.c is added here, and
// none is removed.
#include "review/note_forms.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

// The parts of a sentence. Each is a choice of wordings with "|" between them, of which the first
// that fits is taken. "#" is a number, and a space is any run of spaces and line breaks.
enum { MOST_PARTS = 8 };
typedef const char *const Form[MOST_PARTS];

#define EXPECTED ". Expected result: |. Ожидаемый результат: "
#define COST "#% -> #%."

static Form HEADS[JUDGEMENT_COUNT] = {
    [JUDGED_ONLY_MOVE] = {"Only move|Единственный ход", EXPECTED,
                          "#%, otherwise #%.|#%, иначе #%."},
    [JUDGED_INACCURACY] = {"Inaccuracy|Неточность", EXPECTED, COST},
    [JUDGED_MISTAKE] = {"Mistake|Ошибка", EXPECTED, COST},
    [JUDGED_MISSED_WIN] = {"Missed win|Упущен выигрыш", EXPECTED, COST},
    [JUDGED_BLUNDER] = {"Blunder|Грубая ошибка", EXPECTED, COST},
};

#define SUBJECT                                                                                    \
    "White |Black |After the better move White |After the better move Black |"                     \
    "Белые |Чёрные |После лучшего хода белые |После лучшего хода чёрные "
#define MEN "a man|two men|three men|four men|# men|шашку|две шашки|три шашки|четыре шашки|# шашек"

static const struct {
    Reach reach;
    Form form;
} EXPLANATIONS[] = {
    {REACH_GAIN,
     {SUBJECT, "wins |выигрывают |проводят комбинацию и выигрывают ", MEN, " by a combination|",
      ", and gets a king|, проходя в дамки|", "."}},
    {REACH_GAIN,
     {SUBJECT, "breaks through to king, at the price of |прорываются в дамки, отдав ", MEN, "."}},
    {REACH_GAIN,
     {SUBJECT, "breaks through to king.|прорываются в дамки.|traps a king.|ловят дамку.|"
               "is caught in a bind, and runs out of safe moves.|"
               "попадают в зажим: безопасных ходов не остаётся.|"
               "gives all its pieces away.|отдают все свои шашки.|"
               "leaves itself with no move.|запирают свои шашки."}},
    {REACH_EITHER,
     {SUBJECT, "is left with a lost ending.|остаются в проигранном окончании.|"
               "gets the better position.|получают лучшую позицию."}},
};

#define PROVED "Proved: |Доказано: "
#define THIS_MOVE "this move |этот ход "
#define BEST_OTHER "the best other |лучший из остальных "
#define RESULT "loses|draws|wins|проигрывает|даёт ничью|выигрывает"
#define LENGTH                                                                                     \
    " in #| на #-м ходу| by rule| по правилам| in theory| в теории|"       \
    " (but for the draw rules)| (если бы не правила о ничьей)|"

static Form PROOFS[] = {
    {PROVED, THIS_MOVE "|" BEST_OTHER, RESULT, LENGTH, "."},
    {PROVED, THIS_MOVE, RESULT, LENGTH, ", the best other |, лучший из остальных ", RESULT, LENGTH,
     "."},
};

static Form AGREEMENT = {"This agrees with the mark given.|Это совпадает с поставленным знаком."};
static Form LINE_END = {"Expected: #%.|Ожидается: #%."};
static Form LABELS[LINE_KINDS] = {
    [LINE_BETTER] = {"Better|Лучше"}, [LINE_REFUTATION] = {"Refutation|Опровержение"}};
static Form OWN_NAME = {"Ganymede #.#.#"};

// These two give the end of what fits at the start of the text, or NULL.
static const char *match_wording(const char *text, const char *wording) {
    for (; *wording != '\0' && *wording != '|'; wording++) {
        const char *start = text;
        if (*wording == '#') {
            text += strspn(text, "0123456789");
        } else if (*wording == ' ') {
            text = skip_spaces(text);
        } else {
            text += *text == *wording;
        }
        if (text == start) {
            return NULL;
        }
    }
    return text;
}

static const char *match_form(const char *text, Form form) {
    for (int part = 0; part < MOST_PARTS && form[part] != NULL && text != NULL; part++) {
        const char *wording = form[part];
        const char *end = match_wording(text, wording);
        while (end == NULL && (wording = strchr(wording, '|')) != NULL) {
            end = match_wording(text, ++wording);
        }
        text = end;
    }
    return text;
}

// Only at the start of the text. The spaces after it go too.
static bool cut_form(char *text, Form form) {
    const char *end = match_form(text, form);
    if (end != NULL) {
        end = skip_spaces(end);
        memmove(text, end, strlen(end) + 1);
    }
    return end != NULL;
}

static Judgement head_at(const char *text) {
    for (Judgement judgement = JUDGED_ONLY_MOVE; judgement < JUDGEMENT_COUNT; judgement++) {
        if (match_form(text, HEADS[judgement]) != NULL) {
            return judgement;
        }
    }
    return JUDGED_SOUND;
}

// A note has one sentence of each kind at most, so a second is the player's.
static bool cut_sentence(char *text, Note *note, bool *has_proof) {
    const bool may_explain = changes_result(note->judgement) && note->reach == REACH_FEW_PLIES;
    for (int i = 0; may_explain && i < COUNT_OF(EXPLANATIONS); i++) {
        if (cut_form(text, EXPLANATIONS[i].form)) {
            note->reach = EXPLANATIONS[i].reach;
            return true;
        }
    }
    for (int i = 0; !*has_proof && i < COUNT_OF(PROOFS); i++) {
        if (cut_form(text, PROOFS[i])) {
            return *has_proof = true;
        }
    }
    return !note->agrees && (note->agrees = cut_form(text, AGREEMENT));
}

bool cut_note(char **rest, Note *note) {
    char *text = *rest;
    while (*text != '\0' && head_at(text) == JUDGED_SOUND) {
        text++;
    }
    *note = (Note){head_at(text), REACH_FEW_PLIES, .agrees = false};
    if (note->judgement == JUDGED_SOUND) {
        return false;
    }
    *rest = text;
    cut_form(text, HEADS[note->judgement]);
    for (bool has_proof = false; *text != '\0' && head_at(text) == JUDGED_SOUND;) {
        text += !cut_sentence(text, note, &has_proof);
    }
    return true;
}

bool cut_line_end(char *comment) {
    while (*comment != '\0' && match_form(comment, LINE_END) == NULL) {
        comment++;
    }
    return cut_form(comment, LINE_END);
}

Label label_of(const char *comment) {
    for (LineKind kind = LINE_BETTER; kind < LINE_KINDS; kind++) {
        const char *end = match_form(skip_spaces(comment), LABELS[kind]);
        if (end != NULL) {
            const bool has_colon = *end == ':';
            return (Label){kind, has_colon, .has_more = *skip_spaces(end + has_colon) != '\0'};
        }
    }
    return (Label){LINE_UNLABELLED, .has_more = true};
}

const char *find_own_name(const char *value, const char **end) {
    while (*value != '\0' && (*end = match_form(value, OWN_NAME)) == NULL) {
        value++;
    }
    return *value != '\0' ? value : NULL;
}
