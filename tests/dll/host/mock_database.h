// A host's endgame database, offered through either export.
#pragma once

#include "endgame/endgame.h"
#include "host.h"

typedef struct {
    const void *table; // first, as in a C++ object; `mock_object` sets it

    Outcome (*truth)(const Position *position); // always asked with White to move
    int pieces;
    bool skips_captures;    // a `nocaptures` base: to ask it about one fails the scenario
    int delay_ms;           // of each probe
    int junk;               // unless 0, what it answers in place of the truth
    DWORD thread;           // unless 0, the only one that may probe
    void (*on_probe)(void); // unless NULL, called from inside each probe
    void (*on_load)(void);  // the same for the object's Load

    atomic_int loads;
    atomic_int probes;
    atomic_int answers; // the probes that it had a result for
} Mock;

extern Mock mocks[2];

// What EI_EGDB and EX_EGDB take, for one of the above.
EdAccess *mock_object(Mock *mock);
PF_Probe mock_function(const Mock *mock);

typedef enum { THROUGH_OBJECT, THROUGH_FUNCTION } Export;

// Withdraws the database for NULL.
void offer(Mock *mock, Export through);

Outcome always_drawn(const Position *position);

// The truth of our own tables on disk, for one thread at a time. Returns the most pieces covered.
int open_true_tables(const char *folder);
Outcome true_outcome(const Position *position);
