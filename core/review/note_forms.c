#include "review/note_forms.h"

#include <string.h>

#include "base/numbers.h"

// The clause that a proof could end with up to 1.7.
static const char *const FORMER_CLAUSES[] = {" (but for the draw rules)",
                                             " (если бы не правила о ничьей)"};

static const char *match_insert(const char *text, Language language);

// These give the end of what fits at the start of the text, or NULL. A space is any run of spaces
// and line breaks, and accents may have gone, as they do in a file for CheckerBoard.
static const char *match_format(const char *text, const char *format, Language language) {
    while (*format != '\0') {
        const char *start = text;
        if (*format == '%' && *++format != '%') {
            format += strspn(format, "123456789$");
            text =
                *format++ == 's' ? match_insert(text, language) : text + strspn(text, "0123456789");
        } else if (*format == ' ') {
            format++;
            text = skip_spaces(text);
        } else if (take_unaccented(&text) != take_unaccented(&format)) {
            return NULL;
        }
        if (text == start || text == NULL) {
            return NULL;
        }
    }
    return text;
}

static const char *further(const char *a, const char *b) {
    return a == NULL || (b != NULL && b > a) ? b : a;
}

// The longest of these wordings, of which some may be NULL.
static const char *match_any(const char *text, const char *const *wordings, int count,
                             Language language) {
    const char *end = NULL;
    for (int i = 0; i < count; i++) {
        for (const char *form = NULL;
             wordings[i] != NULL && (form = next_form(language, wordings[i], form)) != NULL;) {
            end = further(end, match_format(text, form, language));
        }
    }
    return end;
}

// Whatever may stand for a "%s".
static const char *match_insert(const char *text, Language language) {
    const char *end = match_any(text, MEN, MEN_FORMS, language);
    for (Outcome outcome = OUTCOME_LOSS; outcome <= OUTCOME_WIN; outcome++) {
        end = further(end, match_any(text, PROVED_RESULTS[0][outcome], PROOF_KINDS, language));
        end = further(end, match_any(text, PROVED_RESULTS[1][outcome], PROOF_KINDS, language));
    }
    for (int i = 0; i < COUNT_OF(FORMER_CLAUSES) && end != NULL; i++) {
        end = further(end, match_format(end, FORMER_CLAUSES[i], language));
    }
    return end;
}

// The earliest sentence so far. Until there is one, `start` is where the search ends.
typedef struct {
    char *start;
    const char *end; // or NULL
    int index;       // of its wording
} Find;

// True if one of these wordings, in any language, starts earlier in the text.
static bool find_earlier(char *text, const char *const *wordings, int count, Find *find) {
    const char *before = find->start;
    for (Language language = 0; language < language_count(); language++) {
        for (int i = 0; i < count; i++) {
            const char *format = wordings[i] != NULL ? translate(language, wordings[i]) : NULL;
            for (char *start = text; format != NULL && start < find->start; start++) {
                const char *end = match_format(start, format, language);
                *find = end != NULL ? (Find){start, end, i} : *find;
            }
        }
    }
    return find->start < before;
}

static Find find_first(char *text, const char *const *wordings, int count) {
    Find find = {.start = text + strlen(text)};
    find_earlier(text, wordings, count, &find);
    return find;
}

// The spaces after it go too.
static bool cut_out(Find find) {
    if (find.end != NULL) {
        const char *rest = skip_spaces(find.end);
        memmove(find.start, rest, strlen(rest) + 1);
    }
    return find.end != NULL;
}

// A note's other sentences stand before the head of the next.
static Find up_to_next_note(char *text) {
    return (Find){.start = find_first(text, NOTE_HEADS, JUDGEMENT_COUNT).start};
}

static Reach cut_explanation(char *text) {
    Reach reach = REACH_FEW_PLIES;
    Find find = up_to_next_note(text);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        if (find_earlier(text, EXPLANATIONS[theme], EXPLANATION_FORMS, &find)) {
            reach = theme == THEME_ENDING || theme == THEME_POSITION ? REACH_EITHER : REACH_GAIN;
        }
    }
    cut_out(find);
    return reach;
}

static bool cut_sentence(char *text, const char *const *wordings, int count) {
    Find find = up_to_next_note(text);
    return find_earlier(text, wordings, count, &find) && cut_out(find);
}

// A note has one sentence of each kind at most, so a second is the player's.
bool cut_note(char **rest, Note *note) {
    const Find head = find_first(*rest, NOTE_HEADS, JUDGEMENT_COUNT);
    if (!cut_out(head)) {
        return false;
    }
    *rest = head.start;
    note->judgement = (Judgement)head.index;
    note->reach = changes_result(note->judgement) ? cut_explanation(*rest) : REACH_FEW_PLIES;
    cut_sentence(*rest, PROOFS, COUNT_OF(PROOFS));
    note->agrees = cut_sentence(*rest, &AGREEMENT, 1);
    return true;
}

bool cut_line_end(char *comment) { return cut_out(find_first(comment, &LINE_END, 1)); }

Label label_of(const char *comment) {
    // The board spoke only these two languages while it wrote a colon.
    static const char *const OF_BOARD[] = {"Better:", "Refutation:", "Лучше:", "Опровержение:"};
    comment = skip_spaces(comment);
    for (Language language = 0; language < language_count(); language++) {
        for (LineKind kind = LINE_BETTER; kind < LINE_KINDS; kind++) {
            const char *end = match_any(comment, &LINE_LABELS[kind], 1, language);
            if (end != NULL) {
                return (Label){kind,
                               match_any(comment, OF_BOARD, COUNT_OF(OF_BOARD), LANGUAGE_ENGLISH) !=
                                   NULL,
                               .has_more = *skip_spaces(end + (*end == ':')) != '\0'};
            }
        }
    }
    return (Label){LINE_UNLABELLED, .has_more = true};
}

const char *find_own_name(const char *value, const char **end) {
    while (*value != '\0' &&
           (*end = match_format(value, "Ganymede %d.%d.%d", LANGUAGE_ENGLISH)) == NULL) {
        value++;
    }
    return *value != '\0' ? value : NULL;
}
