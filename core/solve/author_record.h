// A composer's check in words, and as notes in the author's own record.
#pragma once

#include "base/language.h"
#include "notation/square_text.h"
#include "solve/author_check.h"

enum { DIFFERENCE_TEXT_SIZE = 4096 }; // holds any one

// For programs.
extern const char *const DIFFERENCE_KEYS[DIFFERENCE_KINDS];
const char *author_verdict_key(AuthorVerdict verdict);

// One sentence on the whole, such as "The author's solution is not the only one."
const char *author_verdict_text(const AuthorCheck *check, Language language);

// Such as "2. c3-d4 does not win, because of f6-e5. Right: a3-b4."
void text_add_difference(Text *text, const AuthorCheck *check, const Difference *difference,
                         SquareStyle style, Language language);

// Adds to a record that starts from the solution's position and has no items: all the author's
// moves and notes, a comment at each difference, and the solution as a variation. They take the
// place of an earlier check's. The result becomes the proof's, and a tag keeps the author's if that
// differs. The check is NULL if the author has given only notes.
void pdn_add_checked_solution(PdnGame *record, const PdnGame *authors, const Solution *solution,
                              const AuthorCheck *check, SquareStyle style, Language language);
