// The core's messages, and their Russian.
#pragma once

// Both have the same gaps in the same order, at most four: %s is copied, and %m is a message too.
// In the Russian, {ход|хода|ходов} gives the forms for 1, 2 and 5 of the number in the gap before.
typedef struct {
    const char *english;
    const char *russian;
} Phrase;

// The first that fits is taken. The last has NULLs.
extern const Phrase TRANSLATIONS[];
