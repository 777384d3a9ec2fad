// Puts a review's findings into the game's record, as marks, comments and variations.
#pragma once

#include "review/earlier_notes.h"
#include "review/words.h"

// All that the record held is kept, so `remove_review_notes` comes before the review. The review's
// `item` indexes no longer fit it afterwards.
void add_review_notes(PdnGame *record, const Review *review, Language language);
