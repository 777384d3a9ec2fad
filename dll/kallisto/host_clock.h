// Our clock, as the host has told it and as we have kept it since.
#pragma once

#include "search/request.h"

// All zeros until the host says anything.
typedef struct {
    bool is_known;
    Millis at_start; // what a new game begins with
    Clock now;
} HostClock;

void host_clock_set_control(HostClock *clock, int minutes, int increment_ms);
void host_clock_set_time(HostClock *clock, int own_ms);
void host_clock_new_game(HostClock *clock);

// The limits for a move that the host asked for `elapsed` ago.
Limits host_clock_limits(const HostClock *clock, Millis elapsed);

// Takes a move's time off the clock and adds the increment.
void host_clock_charge(HostClock *clock, Millis spent);
