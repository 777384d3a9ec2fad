// An analysis for people: the best lines, as rows of text.
#pragma once

#include "search/request.h"

// Starts zeroed but for `is_live`.
typedef struct {
    bool is_live; // each report is drawn over the one before
    int rows_drawn;
} Display;

// A listener's `on_report`. The context is a Display.
void show_report(void *context, const Report *report);
