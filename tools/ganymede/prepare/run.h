// One run of `prepare`: what it was asked for, and what it works with.
#pragma once

#include "ganymede/prepare/files.h"
#include "ganymede/prepare/store.h"

enum { MAX_THREADS_OF_RUN = 256 };

typedef struct {
    const char *input; // a path, or NULL for one position
    int64_t part;      // from 1
    int64_t parts;
    uint64_t nodes;
    Millis time; // for each position, in all runs together; or 0
    bool wants_json;
    PreparedFiles files;

    Entry *entries;
    size_t count;
    size_t capacity;

    Store *store;
    int threads;
    KeptHelper hands[MAX_THREADS_OF_RUN];
    StoreAccess accesses[MAX_THREADS_OF_RUN];
} Run;

// Analyses each entry, with progress, and prints the results in their order. False after Ctrl-C or
// a failure.
bool prepare_entries(Run *run);

// From the store, after any searches that it lacks. The caller frees it, even after a failure.
bool complete_rating(const Run *run, Keeper *keeper, const Game *game, Rating *rating);

// On standard output, unless one of the files goes there.
void print_result(const Run *run, const Entry *entry, const Rating *rating);
