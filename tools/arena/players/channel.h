// Lines to and from a player's process.
#pragma once

#include "base/lines.h"
#include "common/match/contestant.h"
#include "common/process.h"

enum { LINE_SIZE = 4096 };

typedef struct {
    Process *process; // NULL while none runs
    LineSplitter lines;
    char line[LINE_SIZE]; // the last one received, without its ending; a longer one is cut
    char chunk[LINE_SIZE];
} Channel;

bool channel_open(Channel *channel, const char *const *arguments, Error *error);
void channel_close(Channel *channel, Millis patience);

void channel_send(Channel *channel, const char *format, ...) PRINTF_LIKE(2);

// Reads a line: a crash if the process has ended, a hang if the deadline passes first.
Forfeit channel_receive(Channel *channel, Micros deadline);

static inline Micros deadline_in(Millis span) { return clock_micros() + span * 1000; }
