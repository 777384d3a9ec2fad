// What the files of a rating share.
#pragma once

#include "review/rating.h"

// Whether the line counts among the `Replies` that hold.
bool line_holds(Variant variant, const Line *line);

Replies count_replies(Variant variant, const MoveValues *values);

// A defence, with what its look ahead has shown of the position.
typedef struct {
    Defence defence;
    int error_chance; // the hardness before it is rounded
    Line value;
    uint64_t nodes; // of the position's own values
} Meeting;

// As `rate_defence`.
bool find_meeting(const Rater *rater, const Position *position, Meeting *meeting);
