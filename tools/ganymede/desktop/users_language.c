#include "ganymede/desktop/users_language.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "ganymede/desktop/desktop.h"

Language language_of_locale(const char *name) {
    const char *dot = strchr(name, '.');
    char codeset[16] = "utf8";
    if (dot != NULL) {
        snprintf(codeset, sizeof codeset, "%.*s", (int)strcspn(dot + 1, "@"), dot + 1);
    }
    Language language = LANGUAGE_ENGLISH;
    if (equal_ignoring_case(codeset, "utf8") || equal_ignoring_case(codeset, "utf-8")) {
        find_language(name, &language);
    }
    return language;
}

static const char *users_locale(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale != NULL && *locale != '\0') {
            return locale;
        }
    }
    return desktop_language();
}

void speak_users_language(void) {
    const Language language = language_of_locale(users_locale());
    // TRANSLATORS: A few letters of your language. A console that cannot show them stays English.
    const char *letters = translate(language, NC_("letters", "abc"));
    if (language != LANGUAGE_ENGLISH && prepare_console_for(letters)) {
        speak(language);
    }
}
