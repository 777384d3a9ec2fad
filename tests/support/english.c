#include "support/english.h"

#include <string.h>

#include "base/text.h"
#include "notation/folded_text.h"
#include "rules/variant.h"

// A word with a digit is a square or a code page, and one after "-" or "." is in a flag or a file.
static bool is_english(const char *text, const char *word) {
    static const char NAMES[] =
        "ganymede|board|play|analyse|solve|uci|usi|hub|options|annotate|exercises|explore|check|"
        "diagram|perft|tables|bench|build|upgrade|verify|list|white|black|random|en|pt|ru|prepare|"
        "store|combination|breakthrough|utf|windows|ctrl|mkk|kkk|level|hash|book|true|false";
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (starts_with_any(word, VARIANT_NAMES[variant])) {
            return false;
        }
    }
    const size_t length = (size_t)(word_end(word) - word);
    return strspn(word + 1, "abcdefghijklmnopqrstuvwxyz") + 1 == length && length > 1 &&
           !is_digit(*word) && (word == text || strchr("-.", word[-1]) == NULL) &&
           !starts_with_any(word, NAMES);
}

const char *english_word_in(const char *text) {
    for (const char *word = word_start(text); *word != '\0'; word = word_start(word_end(word))) {
        if (is_english(text, word)) {
            return word;
        }
    }
    return NULL;
}
