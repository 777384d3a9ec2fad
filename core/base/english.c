// The linker takes this from the core's archive only for a program that has no catalogues.
#include "base/language.h"

const Catalogue CATALOGUES[] = {{.tag = "en"}, {0}};

Language spoken_language(void) { return LANGUAGE_ENGLISH; }

Language speak(Language language) { return language; }
