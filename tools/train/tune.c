// SPSA: every pair of games moves all the parameters a step each way, and follows the winner.
#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "common/jobs.h"
#include "train/commands.h"
#include "train/match.h"
#include "train/parameters.h"

#define LEARNING_RATE 0.03 // in steps for each half point, at the start

typedef struct {
    Match match;
    int64_t pairs;
    double values[PARAMETER_COUNT];
    Random random;
    int signs[MAX_THREADS][PARAMETER_COUNT];
    int leads[MAX_THREADS];
} Tuner;

static void perturb(Tuner *tuner, int thread) {
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const int sign = tuner->signs[thread][i] = 2 * random_below(&tuner->random, 2) - 1;
        const int32_t centre = (int32_t)lround(tuner->values[i]);
        const int32_t step = sign * PARAMETERS[i].step;
        *parameter_in(&tuner->match.players[0][thread].settings.tuning, i) = centre + step;
        *parameter_in(&tuner->match.players[1][thread].settings.tuning, i) = centre - step;
    }
}

static bool play_trial(void *context, int thread, int64_t job) {
    Tuner *tuner = context;
    const Match *match = &tuner->match;
    const Pair pair = play_pair(&match->players[0][thread], &match->players[1][thread],
                                match_opening(match, job), 0);
    tuner->leads[thread] = pair.half_points[0] + pair.half_points[1] - 2;
    return true;
}

static bool follow_winner(void *context, int thread, int64_t job, Text *detail) {
    Tuner *tuner = context;
    const double rate = LEARNING_RATE * (1.0 - 0.8 * (double)job / (double)tuner->pairs);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        tuner->values[i] +=
            rate * tuner->leads[thread] * tuner->signs[thread][i] * PARAMETERS[i].step;
        text_print(detail, "%.0f ", tuner->values[i]);
    }
    perturb(tuner, thread);
    return true;
}

static void tune(Tuner *tuner, Tuning start) {
    tuner->random = random_seeded((uint64_t)tuner->match.seed);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        tuner->values[i] = *parameter_in(&start, i);
    }
    for (int thread = 0; thread < tuner->match.threads; thread++) {
        perturb(tuner, thread);
    }
    run_jobs("Tuning", (int)tuner->match.threads,
             (Jobs){tuner->pairs, tuner, play_trial, follow_winner});
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        printf("%s=%ld\n", PARAMETERS[i].name, lround(tuner->values[i]));
    }
}

int run_tune(int argc, char **argv) {
    Tuner tuner = {.match.seed = 1, .pairs = 5000};
    Settings settings = settings_with_nodes(10000);
    FlagValues changes = {0};
    const Flag flags[] = {
        count_flag("pairs", "pairs of games (5000)", &tuner.pairs),
        count_flag("nodes", "nodes a move (10000)", &settings.nodes),
        {"set", "NAME=VALUE", "a setting to start from, as in `duel`", .repeated = &changes},
        seed_flag(&tuner.match.seed),
        threads_flag(&tuner.match.threads),
        {0},
    };
    const Syntax syntax = {"train tune OPENINGS [FLAGS]",
                           "Tunes the parameters in core/search/tuning.h, and prints them.", flags,
                           1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    Error error;
    const bool is_ready = settings_change(&settings, &changes, &error) &&
                          match_open(&tuner.match, openings, &settings, &settings, &error);
    if (is_ready) {
        tune(&tuner, settings.tuning);
    }
    match_close(&tuner.match);
    return is_ready ? EXIT_SUCCESS : complain("%s", error.text);
}
