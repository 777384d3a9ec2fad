// What experience has shown of one host database: which materials it covers, and how slow it is.
#pragma once

#include "base/platform.h"
#include "endgame/ending.h"
#include "rules/position.h"

enum { MAX_HOST_PIECES = 10 };

typedef struct {
    uint8_t misses;    // unknown answers in a row
    bool has_answered; // at least once
    uint16_t to_skip;  // requests to turn down before the next try
} Coverage;

// Zeroed memory is the record of a database that has not been asked yet.
typedef struct {
    Coverage materials[MAX_HOST_PIECES * MAX_HOST_PIECES * MAX_HOST_PIECES * MAX_HOST_PIECES];
    int answered_pieces; // the most in a position that it knew
    Micros delays[2];    // of the last two probes
    Micros last_probed;
} HostRecord;

// Both sides must have pieces, at most MAX_HOST_PIECES in all.
// A material that keeps going unanswered is tried ever more rarely, but is never given up.
bool record_is_worth_asking(HostRecord *record, const Position *position, bool insists);
void record_note_probe(HostRecord *record, const Position *position, Outcome answer, Micros asked,
                       Micros answered);

// How long to allow for the next probe.
Micros record_expected_delay(const HostRecord *record, Micros now);
