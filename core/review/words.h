// What a review says.
#pragma once

#include "base/language.h"
#include "review/review.h"

enum { NOTE_SIZE = 1024 }; // holds any of the texts below

const char *theme_name(Theme theme, Language language);

// One sentence, such as "Black wins two men by a combination.", or nothing for THEME_NONE.
void text_add_explanation(Text *text, const Explanation *explanation, Language language);

// What is proved of a marked move and of the best other, or nothing if both are estimates.
void text_add_proofs(Text *text, const Step *step, Language language);

// The whole comment on a marked move: its name, the expected results, and the two texts above.
void text_add_step_note(Text *text, const Step *step, Language language);

// The comment that ends a line, with its expected result for the side that begins it.
void text_add_line_end(Text *text, const ScoredLine *line, Language language);
