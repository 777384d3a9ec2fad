#include "base/language.h"

#include <string.h>

#include "base/text.h"

int language_count(void) {
    int count = 0;
    while (CATALOGUES[count].tag != NULL) {
        count++;
    }
    return count;
}

bool find_language(const char *name, Language *language) {
    enum { NO_FIT, SAME_LANGUAGE, SAME_COUNTRY };
    int best = NO_FIT;
    *language = LANGUAGE_ENGLISH;
    for (Language other = 0; other < language_count(); other++) {
        const char *tag = CATALOGUES[other].tag;
        size_t same = 0;
        while (tag[same] != '\0' &&
               to_lower(tag[same]) == (name[same] == '_' ? '-' : to_lower(name[same]))) {
            same++;
        }
        const size_t length = strcspn(tag, "-");
        const int fit = same < length || strcspn(name, "_-.@") != length ? NO_FIT
                        : tag[same] == '\0' && same > length             ? SAME_COUNTRY
                                                                         : SAME_LANGUAGE;
        if (fit > best) {
            best = fit;
            *language = other;
        }
    }
    return best != NO_FIT;
}

static const char *find_forms(Language language, const char *english) {
    const Translation *entry = CATALOGUES[language].translations;
    for (; entry != NULL && entry->english != NULL; entry++) {
        if (entry->english[0] == english[0] && strcmp(entry->english, english) == 0) {
            return entry->forms;
        }
    }
    return NULL;
}

const char *translate(Language language, const char *english) {
    const char *translation = find_forms(language, english);
    const char *context_end = strchr(english, '\4');
    return translation != NULL ? translation : context_end != NULL ? context_end + 1 : english;
}

const char *next_form(Language language, const char *english, const char *form) {
    if (form == NULL) {
        return translate(language, english);
    }
    const char *next = form + strlen(form) + 1;
    return find_forms(language, english) != NULL && *next != '\0' ? next : NULL;
}

const char *translate_plural(Language language, const char *one, const char *many, int64_t count) {
    const char *form = find_forms(language, one);
    if (form == NULL) {
        return count == 1 ? one : many;
    }
    for (int skipped = CATALOGUES[language].plural_form((uint64_t)count); skipped > 0; skipped--) {
        const char *next = next_form(language, one, form);
        form = next != NULL ? next : form;
    }
    return form;
}
