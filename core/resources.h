// The large things that searches share: the transposition table, the network, the endings and the
// book.
//
// A stopped search can linger in its listener. It keeps what it has borrowed, while the next search
// gets whatever the options now ask for.
#pragma once

#include "assets.h"
#include "options.h"
#include "search/task.h"

// One of them, which is freed when its last holder lets go.
typedef struct Share Share;
// There is a network for each game, from SHARE_NETWORK on.
enum { SHARE_TABLES, SHARE_HASH, SHARE_NETWORK, SHARE_KINDS = SHARE_NETWORK + VARIANT_COUNT };

typedef struct {
    Mutex *lock; // over `latest`, each of which counts as a holder
    Share *latest[SHARE_KINDS];
    Hosts *hosts;
    Assets assets;
    Book books[VARIANT_COUNT];
} Resources;

// `resources_close` is safe after a failure too.
bool resources_open(Resources *resources, Assets assets);
void resources_close(Resources *resources);

// From the assets if `path` is "". The other games go back to theirs. Changes nothing on failure.
bool resources_load_network(Resources *resources, Variant variant, const char *path, Error *error);

typedef struct {
    const Options *options;  // whose Variant is the game
    uint32_t tables_version; // another number opens the folder again
    int threads;
    bool has_time;     // to map a new transposition table's pages
    Interruption stop; // gives up on tables that are slow to open, until the next loan
} Needs;

typedef struct {
    TranspositionTable tt;  // with no buckets when memory is short
    const Network *network; // or NULL, likewise
    Endings endings;
    Book book;
    Share *held[SHARE_KINDS];
} Loan;

// Trouble goes to the listener, which may be NULL.
Loan resources_borrow(Resources *resources, const Needs *needs, const Listener *listener);
void resources_return(const Loan *loan, const Listener *listener);
