// What `ganymede tables` does with a folder's files of results and of distances.
#pragma once

#include "tablegen/jobs.h"

// What the user has asked for.
typedef struct {
    TableFolder folder;
    FileList files;
    int64_t threads;
    int64_t stage;  // or 0 for all
    int64_t sample; // or 0 for the usual one
    bool is_full;
    bool has_distances; // otherwise a file of them that is not there is not missed
} Order;

// These print what they have done, and give the exit status.
int build_tables(const Order *order);
int upgrade_tables(const Order *order);
int verify_tables(const Order *order);
int list_tables(const Order *order);
