// A finished review, in the shapes of shapes.def.
#pragma once

#include "review/review.h"
#include "json/game_json.h"

JsonOutlook json_outlook(Expectation expected, bool is_proven);
JsonReview json_review(const Review *review);

// One game of a report, as one object. False if it could not be written.
bool write_reported_game(FILE *file, int64_t number, const PdnGame *record, const Review *review);
