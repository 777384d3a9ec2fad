// An analysis for programs: a JSON object on each line.
#pragma once

#include "search/request.h"

// A listener's `on_report`. It has no context.
void print_json_report(void *context, const Report *report);

// The last object, also for a position without a move.
void print_json_answer(const Answer *answer);
