// What searches find, in the shapes of web/src/core/types.ts.
#pragma once

#include "verdict/line.h"
#include "json/json.h"

// "repetition", "king_moves" and so on. NULL while the game is in play.
const char *verdict_key(Verdict verdict);

// The fields of an Evaluation, which is for White, into an open object.
void json_evaluation(Json *json, const Position *position, const Line *line);

void json_report(Json *json, const char *key, const Report *report);
