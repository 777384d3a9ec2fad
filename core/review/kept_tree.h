// A rating as a tree of moves with comments.
#pragma once

#include "pdn/record.h"
#include "review/rating.h"

// Adds to a record that stands at the rating's position. The best move is the main line and each
// other one a variation, marked if it is worse. Under a move come the best defence, the other
// replies that hold, which the source gives, and the natural one that loses.
void pdn_add_rating(PdnGame *record, const Rating *rating, ValueSource source, Language language);
