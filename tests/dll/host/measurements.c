// Runs that print figures for the docs.
#include <stdlib.h>

#include "scenarios.h"

static int compare_micros(const void *a, const void *b) {
    return (*(const Micros *)a > *(const Micros *)b) - (*(const Micros *)a < *(const Micros *)b);
}

static void measure_stop(void) {
    enum { STOPS = 200 };
    Micros latencies[STOPS];
    start();
    for (int i = 0; i < STOPS; i++) {
        latencies[i] = stop_latency();
        show_progress();
    }
    qsort(latencies, STOPS, sizeof latencies[0], compare_micros);
    printf("EI_Stop to the return of EI_Think, %d times: median %d us, 95%% %d us, longest %d us\n",
           STOPS, (int)latencies[STOPS / 2], (int)latencies[STOPS * 95 / 100],
           (int)latencies[STOPS - 1]);
}

const Scenario MEASUREMENTS[] = {SCENARIO(measure_stop), {0}};
