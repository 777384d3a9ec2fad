// A finished review, in the shape of web/src/report/types.ts.
#pragma once

#include "review/review.h"
#include "json/json.h"

void json_review(Json *json, const char *key, const Review *review);

// One game of a report, as one object. False if it could not be written.
bool write_reported_game(FILE *file, int64_t number, const PdnGame *record, const Review *review);
