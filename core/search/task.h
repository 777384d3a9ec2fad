// Everything that one search is given. Nothing in it changes while the search runs.
#pragma once

#include "endgame/probe.h"
#include "eval/evaluator.h"
#include "rules/game.h"
#include "search/hash_table.h"
#include "search/request.h"
#include "search/style.h"
#include "search/tuning.h"

// Counts of the times each signal was given. Giving one takes no lock, and cannot reach a later
// search, which starts from the new count.
typedef struct {
    _Atomic uint32_t stops;
    _Atomic uint32_t ponder_hits;
} Signals;

typedef struct {
    Game game;
    Request request;
    uint64_t soft_nodes; // no iteration starts after this many; 0 for no such limit
    int threads;
    Style style;
    Tuning tuning;

    HashTable table;
    const Network *network;
    Instructions instructions;
    Endings *endings; // NULL to do without

    Micros started;
    const Signals *signals; // may be NULL
    uint32_t stops_before;
    uint32_t ponder_hits_before;
} Task;
