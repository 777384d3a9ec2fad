// Messages are worded in English and translated by gettext's catalogues in po/.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// An index into CATALOGUES.
typedef int Language;
enum { LANGUAGE_ENGLISH };

typedef struct {
    const char *english;
    const char *forms; // each ends with a NUL, and an empty one follows the last
} Translation;

typedef struct {
    const char *tag;                 // as on the web: "pt-BR" for po/pt_BR.po
    const Translation *translations; // ends with {0}
    int (*plural_form)(uint64_t n);
} Catalogue;

// A program gets these three from `ganymede_translate` in cmake/Translations.cmake. Any other, and
// so the DLL and the library, gets english.c, which has no state.
extern const Catalogue CATALOGUES[]; // ends with {0}
Language spoken_language(void);
Language speak(Language language); // for all threads; returns the one before

int language_count(void);

// For "ru", "pt-BR" or a locale such as "pt_PT.UTF-8". Another country's catalogue serves if the
// country has none. Without any, it is false and the language is English.
bool find_language(const char *name, Language *language);

// A translated format may reorder its arguments, which `text_print` can and Windows' printf cannot.
#define FORMAT_FROM(index) __attribute__((format_arg(index)))
const char *translate(Language language, const char *english) FORMAT_FROM(2);
const char *translate_plural(Language language, const char *one, const char *many, int64_t count)
    FORMAT_FROM(2) FORMAT_FROM(3);

// Each plural form in turn, starting from NULL. It gives NULL after the last.
const char *next_form(Language language, const char *english, const char *form);

// In the spoken language.
#define _(english) translate(spoken_language(), english)
#define PLURAL(one, many, count) translate_plural(spoken_language(), one, many, count)

// These only mark a message that is translated later. A context tells it from another with the same
// English, and goes when it is translated, even to English.
#define N_(english) english
#define NN_(english) english // has plural forms, though not in English
#define NC_(context, english) context "\4" english
