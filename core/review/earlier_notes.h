// Takes an earlier review out of a game's record, and leaves what the player wrote.
#pragma once

#include "pdn/record.h"

// For the marks, comments and lines of any release. Of a line to which the player has added, as
// much stays as leads to the additions. It moves the items, so it comes before `review_start`.
void remove_review_notes(PdnGame *record);
