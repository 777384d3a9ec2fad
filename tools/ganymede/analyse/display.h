// The ways in which an analysis is shown.
#pragma once

#include "search/request.h"

// Starts zeroed but for `is_live`.
typedef struct {
    bool is_live; // each report is drawn over the one before
    int rows_drawn;
} Display;

// A listener's `on_report` for people. The context is a Display.
void show_report(void *context, const Report *report);

// A listener's `on_report` for programs: a JSON object on one line. It has no context.
void print_json_report(void *context, const Report *report);

// The last object, also for a position without a move.
void print_json_answer(const Answer *answer);
