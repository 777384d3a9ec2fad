// dll_host [GAME] [SCENARIO [ARGUMENT]]: runs a scenario in the working folder, or lists them all.
#include <stdlib.h>

#include "scenarios.h"

const char *scenario_argument;

static const Scenario *const LISTS[] = {
    PLAY_SCENARIOS,     CLOCK_SCENARIOS,    INPUT_SCENARIOS,  THREAD_SCENARIOS,
    PONDER_SCENARIOS,   PROCESS_SCENARIOS,  UNLOAD_SCENARIOS, IMAGE_SCENARIOS,
    SETTINGS_SCENARIOS, DATABASE_SCENARIOS, STRESS_SCENARIOS, UNLISTED,
};

int scenario_number(int otherwise) {
    int64_t number = otherwise;
    CHECK(scenario_argument == NULL || parse_integer(scenario_argument, &number));
    return (int)number;
}

// Not through exit, which would wait for a loader's lock that the hang may hold.
static void give_up(const char *reason, DWORD code) {
    fprintf(stderr, "%s (%lx)\n", reason, code);
    fflush(stderr);
    TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

static atomic_bool is_watching;

static void watch_for_hang(void *argument) {
    enum { LIMIT = 50 * 1000 };
    (void)argument;
    is_watching = true;
    while (millis_since_progress() < LIMIT) {
        Sleep(1000);
    }
    give_up("the scenario hangs", 0);
}

// Vectored, so that it also sees the faults that the loader would swallow in DllMain.
static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    const DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (code >= (DWORD)STATUS_ACCESS_VIOLATION) {
        give_up("the scenario crashed", code);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

static void run(const Scenario *scenario) {
    AddVectoredExceptionHandler(1, on_exception);
    show_progress();
    CHECK(thread_start(watch_for_hang, NULL) != NULL);
    WAIT_UNTIL(is_watching);
    scenario->run();
}

int main(int count, char **arguments) {
    if (count > 1 && parse_variant(arguments[1], &tested_game, NULL)) {
        arguments++;
        count--;
    }
    scenario_argument = count > 2 ? arguments[2] : NULL;
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        for (const Scenario *scenario = LISTS[i]; scenario->name != NULL; scenario++) {
            if (count > 1 && strcmp(arguments[1], scenario->name) == 0) {
                run(scenario);
                return EXIT_SUCCESS;
            }
            if (count == 1 && LISTS[i] != UNLISTED) {
                printf("%s\n", scenario->name);
            }
        }
    }
    if (count > 1) {
        FAIL_SCENARIO("there is no scenario %s", arguments[1]);
    }
    return EXIT_SUCCESS;
}
