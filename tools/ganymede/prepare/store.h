// The command line's store of kept analysis: an SQLite file, which any number of threads and
// programs may use at once. A killed program loses no more than the last second's records.
#pragma once

#include "common/command.h"
#include "review/kept.h"

#define USUAL_STORE "ganymede-analysis.db"

typedef struct Store Store;

Flag store_flag(const char **path);

// Makes the file if there is none. Any other kind of file is refused, and left as it is.
Store *store_open(const char *path, Error *error);

// Saves and frees. False, with the first cause, if anything has failed since it was opened.
bool store_close(Store *store, Error *error);

// Whether this file begins as a store does.
bool is_store_file(const char *path);

// One thread's way to the store. Start with `{store}`.
typedef struct {
    Store *store;
    char *line;
} StoreAccess;

KeptStore kept_store_of(StoreAccess *access);
void store_access_end(StoreAccess *access);

// The time that `prepare --time` has had for a position, in all runs so far.
Millis store_time_spent(Store *store, const Position *position);
void store_note_time(Store *store, const Position *position, Millis in_all);

// ---- For a program with one thread ----

// False, with the first cause, if anything has failed since it was opened.
bool store_is_sound(const Store *store, Error *error);

// Merges in the lines that `next` gives, up to a NULL: all of them if it then leaves the error
// empty, and otherwise none.
bool store_import(Store *store, const char *(*next)(void *context, Error *error), void *context,
                  Error *error);

// The same with all that another store has.
bool store_import_store(Store *store, const char *path, Error *error);

// Gives each sound line, in the order of the keys, and warns of damaged ones.
void store_each(Store *store, void (*take)(void *context, const char *line), void *context);

int64_t store_count(Store *store);
