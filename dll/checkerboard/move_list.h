// The moves that CheckerBoard is told of. It accepts no other, from its user or from us.
#pragma once

#include "base/text.h"
#include "rules/position.h"

// The legal moves or, if they would overrun the host's buffers, the best of them that fit.
// A position always gives the same list.
void list_offered_moves(const Position *position, MoveList *offered);

// Adds the answer to "get movelist".
void text_add_move_list(Text *text, const Position *position, const MoveList *offered);
