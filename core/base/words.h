// Takes a line apart in place, at its spaces.
#pragma once

#include <stdbool.h>

// Whether the first word is this one, in any case.
bool starts_with_word(const char *line, const char *word);

// What follows `word` if the line starts with exactly that word, or NULL.
const char *after_word(const char *line, const char *word);

// Cuts off the first word and moves `*rest` past it. The word is empty at the end of the line.
char *take_word(char **rest);

// Cuts off and trims all that comes before the keyword, and moves `*rest` past the keyword.
// Takes the whole line if there is no such word.
char *take_until(char **rest, const char *keyword);

// Without the spaces at either end.
char *trimmed(char *string);
