// When to ask one host database, from what it has shown: the materials it covers, and its speed.
#pragma once

#include "endgame/endgame.h"

enum { MAX_HOST_PIECES = 10 };

typedef struct {
    uint8_t misses;    // unknown answers in a row
    bool has_answered; // at least once
    uint16_t to_skip;  // requests to turn down before the next try
} Coverage;

// Zeroed memory is the schedule of a database that has not been asked yet.
typedef struct {
    Coverage materials[MAX_HOST_PIECES * MAX_HOST_PIECES * MAX_HOST_PIECES * MAX_HOST_PIECES];
    int answered_pieces; // the most in a position that it knew
    Micros delays[2];    // of the last two probes
    Micros last_probed;
} Schedule;

// Both sides must have pieces, at most MAX_HOST_PIECES in all.
// A material that keeps going unanswered is tried ever more rarely, but is never given up.
bool schedule_allows(Schedule *schedule, const Position *position, bool insists);
void schedule_note_probe(Schedule *schedule, const Position *position, Outcome answer, Micros asked,
                         Micros answered);

// How long to allow for the next probe.
Micros schedule_expected_delay(const Schedule *schedule, Micros now);
