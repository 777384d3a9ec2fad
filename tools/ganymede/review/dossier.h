// What `ganymede explore --player` says of an opponent: their openings as a tree with our ratings,
// their errors, and the moves that would leave them only moves.
#pragma once

#include "ganymede/arguments.h"
#include "ganymede/prepare/store.h"
#include "review/opening_tree.h"

typedef struct {
    const OpeningTree *tree;
    TreeQuery query;
    const PdnGame *line; // the moves that lead to the query's position
    bool is_from_any_start;
    int moves;   // of each game, from that position
    int listed;  // of each kind of weakness
    int threads; // or 0 for all cores
    EngineChoice choice;
    Store *store;                                      // or NULL to keep nothing
    void (*print_game)(const void *context, int game); // names it, without ending the line
    const void *context;
} DossierRequest;

// False if the user interrupted it or the store failed. What had been found by then is printed.
bool print_dossier(const DossierRequest *request);
