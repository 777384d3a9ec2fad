// A short move may fit several legal ones. Each is then followed, as a reading of its own, until
// the later moves leave one.
#pragma once

#include "pdn/builder.h"

enum { MAX_READINGS = 32, MAX_FORKS = 256 };

// A fault of a game, or a doubt about it.
typedef struct {
    int64_t line;
    Error error;
} Fault;

typedef struct {
    Builder builder;
    uint8_t choices[MAX_FORKS]; // the move that it took at each fork
    int departures;             // how often that was not the route spelled out
    int tied_fork;              // where it left a reading that proved as good, or -1
    int assumed_fork;           // the same for one that was legal too, but departed more often
} Reading;

typedef struct {
    int count;
    Reading all[MAX_READINGS];
    int fork_count;
    Fault forks[MAX_FORKS];
    Scratch scratch;
} Readings;

// Takes over the record's memory until `readings_release`, which leaves the first reading in it.
void readings_start(Readings *readings, Variant variant, PdnGame *game);
void readings_release(Readings *readings, PdnGame *game);

// There is always one, and after `readings_finish` it is the right one.
static inline Builder *first_reading(Readings *readings) { return &readings->all[0].builder; }

// Fails when no reading is left that allows the token.
bool readings_add(Readings *readings, const Token *token, int64_t line, Fault *fault);

// Fails if the game is still ambiguous. The fault keeps its line unless a fork is to blame.
bool readings_finish(Readings *readings, Fault *fault);
