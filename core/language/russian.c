#include "language/russian.h"

#include <string.h>

enum { MAX_GAPS = 4, MAX_NESTING = 64 };

typedef struct {
    const char *start;
    const char *end;
} Stretch;

static size_t length_of(Stretch stretch) { return (size_t)(stretch.end - stretch.start); }

// The words of a phrase up to its next gap.
static Stretch words_at(const char *phrase) {
    return (Stretch){phrase, phrase + strcspn(phrase, "%")};
}

static bool starts_with(Stretch message, Stretch words) {
    return length_of(message) >= length_of(words) &&
           memcmp(message.start, words.start, length_of(words)) == 0;
}

// A gap is as short as it can be, and the last words must end the message.
static bool fits(const char *phrase, Stretch message, Stretch gaps[MAX_GAPS]) {
    Stretch words = words_at(phrase);
    if (!starts_with(message, words)) {
        return false;
    }
    message.start += length_of(words);
    for (int i = 0; *words.end != '\0' && i < MAX_GAPS; i++) {
        words = words_at(words.end + 2);
        gaps[i].start = message.start;
        while (!starts_with(message, words) ||
               (*words.end == '\0' && length_of(message) > length_of(words))) {
            if (message.start++ == message.end) {
                return false;
            }
        }
        gaps[i].end = message.start;
        message.start += length_of(words);
    }
    return message.start == message.end;
}

static void add_as_it_is(Text *text, Stretch stretch) {
    text_print(text, "%.*s", (int)length_of(stretch), stretch.start);
}

// Which of the three forms of a noun follows the number that ends the gap.
static int form_after(Stretch gap) {
    const int units = length_of(gap) > 0 ? gap.end[-1] - '0' : 0;
    const bool is_teen = length_of(gap) > 1 && gap.end[-2] == '1';
    return is_teen || units == 0 || units > 4 ? 2 : units == 1 ? 0 : 1;
}

static void add_agreeing(Text *text, Stretch words, Stretch gap) {
    for (const char *brace; (brace = memchr(words.start, '{', length_of(words))) != NULL;) {
        add_as_it_is(text, (Stretch){words.start, brace});
        const char *form = brace + 1;
        for (int i = form_after(gap); i > 0; i--) {
            form += strcspn(form, "|") + 1;
        }
        add_as_it_is(text, (Stretch){form, form + strcspn(form, "|}")});
        words.start = form + strcspn(form, "}") + 1;
    }
    add_as_it_is(text, words);
}

static const Phrase *find(const Phrase *const *tables, Stretch message, Stretch gaps[MAX_GAPS]) {
    for (; *tables != NULL; tables++) {
        for (const Phrase *phrase = *tables; phrase->english != NULL; phrase++) {
            if (fits(phrase->english, message, gaps)) {
                return phrase;
            }
        }
    }
    return NULL;
}

static void translate(Text *text, Stretch message, const Phrase *const *tables, int nesting) {
    Stretch gaps[MAX_GAPS] = {message, message, message, message};
    const Phrase *phrase = nesting < MAX_NESTING ? find(tables, message, gaps) : NULL;
    if (phrase == NULL) {
        add_as_it_is(text, message);
        return;
    }
    Stretch words = words_at(phrase->russian);
    add_as_it_is(text, words);
    for (int i = 0; *words.end != '\0' && i < MAX_GAPS; i++) {
        if (words.end[1] == 'm') {
            translate(text, gaps[i], tables, nesting + 1);
        } else {
            add_as_it_is(text, gaps[i]);
        }
        words = words_at(words.end + 2);
        add_agreeing(text, words, gaps[i]);
    }
}

void text_add_translation(Text *text, const char *english, const Phrase *const *tables) {
    translate(text, (Stretch){english, english + strlen(english)}, tables, 0);
}

void text_add_in_russian(Text *text, const char *english) {
    text_add_translation(text, english, (const Phrase *const[]){TRANSLATIONS, NULL});
}
