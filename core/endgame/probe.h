// The one way to ask for an ending, with three sources behind it: the embedded table, tables on
// disk, and the host's databases.
#pragma once

#include "base/platform.h"
#include "endgame/ending.h"
#include "rules/position.h"

// A database that the host program offers.
typedef struct {
    // Never asked about a position with a capture pending for either side, if `skips_captures`.
    Outcome (*probe)(void *context, const Position *position);
    void *context;
    int max_pieces; // 0 if the host does not say, and it must be learned from the answers
    bool skips_captures;
} HostDatabase;

enum { HOST_DATABASE_SLOTS = 2 };

// The sources, and the caches that all threads share.
typedef struct Endings Endings;

Endings *endings_create(void); // NULL when memory is short
void endings_destroy(Endings *endings);

// The host databases of `original`, which must outlive it, with the tables in `folder`.
// NULL when memory is short or the opening is interrupted.
Endings *endings_with_tables(Endings *original, const char *folder, size_t cache_bytes,
                             Interruption interruption);

// Replaces the tables on disk with those in `folder`, or with none for "". No prober may be in use.
void endings_open_tables(Endings *endings, const char *folder, size_t cache_bytes);

// The most pieces that a table on disk covers, or 0.
int endings_table_pieces(const Endings *endings);

// Gives, replaces or (NULL) withdraws a host database, and forgets what hosts have answered.
// Safe from any thread at any time, even from inside a probe; it does not wait for one.
void endings_set_host(Endings *endings, int slot, const HostDatabase *database);

// Takes the next waiting message about a missing or damaged file. Safe from any thread.
bool endings_take_notice(Endings *endings, char *notice, size_t size);

typedef enum {
    PROBE_CACHED,    // only what is in memory already: for the leaves of the search
    PROBE_NORMAL,    // also the disk and the host, while they have had under half of the time
    PROBE_INSISTENT, // also the disk and the host, until the deadline: for the root
} ProbeEffort;

// One thread's access, for the length of one search.
typedef struct {
    Endings *endings;
    bool may_ask_host; // only the thread that called the search may
    int max_pieces;    // no source answers for more; cheap to test before a probe
    Micros started;
    Micros deadline;   // no slow source is asked if its answer would come after this
    Micros waited;     // for slow sources
    Interruption stop; // after it, a source that has been slow is asked no more
} Prober;

Prober prober_start(Endings *endings, bool may_ask_host, Micros deadline);

// Unless it insists, a capture that leads into the embedded table is left for the caller to play.
Ending prober_ask(Prober *prober, const Position *position, ProbeEffort effort);
