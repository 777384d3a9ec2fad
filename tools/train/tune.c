// SPSA: every pair of games moves all the parameters a step each way, and follows the winner.
#include <math.h>

#include "base/random.h"
#include "common/text_file.h"
#include "train/commands.h"
#include "train/match.h"

#define LEARNING_RATE 0.03 // in steps for each half point, at the start

typedef struct {
    Match match;
    double values[PARAMETER_COUNT];
    Random random;
} Tuner;

static void perturb(void *context, Player *const players[2]) {
    Tuner *tuner = context;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const int32_t centre = (int32_t)lround(tuner->values[i]);
        const int32_t step = (2 * random_below(&tuner->random, 2) - 1) * PARAMETERS[i].step;
        *parameter_in(&players[0]->settings.tuning, i) = centre + step;
        *parameter_in(&players[1]->settings.tuning, i) = centre - step;
    }
}

static void follow_winner(void *context, const Round *round, Text *detail) {
    Tuner *tuner = context;
    const double done = (double)round->number;
    const double rate = LEARNING_RATE * (1.0 - 0.8 * done / (double)tuner->match.rounds);
    const int lead = round->half_points[0] + round->half_points[1] - 2;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const int32_t step = (*parameter_in(&round->players[0]->settings.tuning, i) -
                              *parameter_in(&round->players[1]->settings.tuning, i)) /
                             2;
        tuner->values[i] += rate * lead * step;
        text_print(detail, "%.0f ", tuner->values[i]);
    }
}

int run_tune(int argc, char **argv) {
    Tuner tuner = {.match = {.rounds = 5000,
                             .plays_pairs = true,
                             .seed = 1,
                             .before_round = perturb,
                             .after_round = follow_winner,
                             .context = &tuner}};
    int64_t nodes = 10000;
    Variant variant = RUSSIAN;
    FlagValues changes = {0};
    const Flag flags[] = {
        count_flag("pairs", "pairs of games (5000)", &tuner.match.rounds),
        count_flag("nodes", "nodes a move (10000)", &nodes),
        {"set", "NAME=VALUE", "a setting to start from, as in `duel`", .repeated = &changes},
        encoding_flag(),
        variant_flag(&variant),
        hasty_flag(&tuner.match.is_hasty),
        seed_flag(&tuner.match.seed),
        threads_flag(&tuner.match.threads),
        {0},
    };
    const Syntax syntax = {"train tune OPENINGS [FLAGS]",
                           "Tunes the parameters in core/search/tuning.h, and prints them.", flags,
                           1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    Settings settings = settings_with_nodes(variant, nodes);
    settings_change(&settings, &changes);
    tuner.match.settings[0] = tuner.match.settings[1] = settings;
    tuner.random = random_seeded((uint64_t)tuner.match.seed);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        tuner.values[i] = *parameter_in(&settings.tuning, i);
    }
    play_match("Tuning", &tuner.match, openings);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        printf("%s=%ld\n", PARAMETERS[i].name, lround(tuner.values[i]));
    }
    return EXIT_SUCCESS;
}
