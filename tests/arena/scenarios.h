// Runs a build of the arena as a user does, and holds what both builds must do alike.
#pragma once

#include "support/scratch.h"
#include "support/testing.h"

typedef struct {
    const char *launcher; // or NULL
    const char *arena;
    const char *mock;
} Build;

// Runs the arena with these words, in which "MOCK" stands for the mock player, and checks its exit
// status. The result lasts until the next run.
const Child *run_arena(const Build *build, int status, const char *format, ...) PRINTF_LIKE(3);

void check_clean_play(const Build *build);
void check_forfeits(const Build *build);
void check_clocks(const Build *build);
void check_speed(const Build *build);
