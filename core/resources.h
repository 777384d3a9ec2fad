// The large things that searches share: the hash table, the network, the endings and the book.
#pragma once

#include "options.h"
#include "search/book.h"
#include "search/task.h"

typedef struct {
    Mutex *lock;
    int users; // while there are any, nothing is replaced
    HashTable table;
    Network *network;
    Endings *endings;
    Book book;

    // What they were made from.
    uint64_t table_bytes;
    size_t cache_bytes;
    char tables_folder[PATH_SIZE];
    char network_file[PATH_SIZE];
} Resources;

// `resources_close` is safe after a failure too.
bool resources_open(Resources *resources);
void resources_close(Resources *resources);

// Brings them in line with the options, if nobody is using them, and holds them until released.
// Trouble goes to the listener, which may be NULL. `has_time` also maps a new table's pages.
void resources_acquire(Resources *resources, const Options *options, int threads, bool has_time,
                       const Listener *listener);
void resources_release(Resources *resources, const Listener *listener);
