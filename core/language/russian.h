// The core words its messages in English. This says them in Russian.
#pragma once

#include "base/text.h"
#include "language/translations.h"

// What it has no phrase for stays in English, and so does the user's own text in a message.
void text_add_in_russian(Text *text, const char *english);

// The same for a front end with messages of its own. The tables are tried in turn, up to a NULL.
void text_add_translation(Text *text, const char *english, const Phrase *const *tables);
