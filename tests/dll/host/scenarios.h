// Each scenario runs in a process of its own, and fails by ending it.
#pragma once

#include "reports.h"

typedef struct {
    const char *name;
    void (*run)(void);
} Scenario;

#define SCENARIO(function)                                                                         \
    { #function, function }

// Each list ends with an empty entry.
extern const Scenario PLAY_SCENARIOS[];
extern const Scenario CLOCK_SCENARIOS[];
extern const Scenario INPUT_SCENARIOS[];
extern const Scenario THREAD_SCENARIOS[];
extern const Scenario PONDER_SCENARIOS[];
extern const Scenario PROCESS_SCENARIOS[];
extern const Scenario UNLOAD_SCENARIOS[];
extern const Scenario IMAGE_SCENARIOS[];
extern const Scenario SETTINGS_SCENARIOS[];
extern const Scenario DATABASE_SCENARIOS[];
extern const Scenario STRESS_SCENARIOS[];

// Not listed: they measure, or need an argument.
extern const Scenario UNLISTED[];
void takes_every_spelling_in(void);

// What follows the scenario's name on the command line, or NULL.
extern const char *scenario_argument;
int scenario_number(int otherwise);
