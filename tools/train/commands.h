// The commands of the trainer. Each takes its own name as argv[0] and returns the exit status.
// Its state is static, and its memory goes back when the program ends.
#pragma once

#include "base/numbers.h"
#include "common/jobs.h"
#include "train/player.h"

int run_selfplay(int argc, char **argv);
int run_network(int argc, char **argv);
int run_games(int argc, char **argv);
int run_fit(int argc, char **argv);
int run_openings(int argc, char **argv);
int run_book(int argc, char **argv);
int run_duel(int argc, char **argv);
int run_tune(int argc, char **argv);
int run_chances(int argc, char **argv);
int run_hardness(int argc, char **argv);

// Flags that most of them take. The first two set their own defaults.
static inline Flag seed_flag(int64_t *seed) {
    *seed = 1;
    return (Flag){"seed", "N", "the seed of every random choice (1)", .number = seed,
                  .max = INT32_MAX};
}

static inline Flag threads_flag(int64_t *threads) {
    *threads = min_int(processor_count(), MAX_THREADS);
    return (Flag){"threads",         "N",      "how many cores to use (all)",
                  .number = threads, .min = 1, .max = MAX_THREADS};
}

static inline Flag count_flag(const char *name, const char *help, int64_t *count) {
    return (Flag){name, "N", help, .number = count, .min = 1, .max = INT32_MAX};
}
