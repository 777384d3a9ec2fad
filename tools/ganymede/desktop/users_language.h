// Which language the command line speaks.
#pragma once

#include "base/language.h"

// For a locale such as "ru_RU.UTF-8". It is English unless that can show the UTF-8 that we print.
Language language_of_locale(const char *name);

// Speaks what the environment asks for or, failing a word there, the system does. It comes after
// `console_start`.
void speak_users_language(void);
