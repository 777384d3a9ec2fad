// How much time a player gets, written in seconds: "4+0.15", "60" or "0.4/move".
#pragma once

#include "base/error.h"
#include "base/platform.h"

typedef struct {
    Millis initial;   // 0 for no clock
    Millis increment; // earned after each move
    bool is_per_move; // the clock shows `initial` again before every move
} TimeControl;

bool parse_time_control(const char *string, TimeControl *control, Error *error);
void text_add_time_control(Text *text, TimeControl control);

// The clock after a move that took this long. An overstep that was forgiven leaves no debt.
Micros clock_after_move(TimeControl control, Micros left, Micros spent);
