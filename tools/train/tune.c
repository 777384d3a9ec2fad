// SPSA: every pair of games moves all the parameters a step each way, and follows the winner.
#include <math.h>

#include "base/random.h"
#include "common/text_file.h"
#include "train/commands.h"
#include "train/match.h"

#define LEARNING_RATE 0.03 // in steps for each half point, at the start

typedef struct {
    Trial trial;
    _Atomic double values[PARAMETER_COUNT];
    int8_t (*signs)[PARAMETER_COUNT]; // of the first player's steps, in each pair
} Tuner;

static void perturb(void *context, int game, Seat seat, Settings *settings) {
    const Tuner *tuner = context;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const int32_t step = tuner->signs[game / 2][i] * PARAMETERS[i].step;
        *parameter_in(&settings->tuning, i) =
            (int32_t)lround(tuner->values[i]) + (seat == FIRST ? step : -step);
    }
}

static void follow_winner(void *context, const Tally *tally, int game, const MatchGame *played,
                          Text *standing) {
    (void)played;
    Tuner *tuner = context;
    const int pair = game / 2;
    const double rate = LEARNING_RATE * (1.0 - 0.8 * pair / (double)tuner->trial.rounds);
    const Result *twin = &tally->games[game ^ 1];
    const int lead = twin->is_played ? (int)(tally->games[game].outcome + twin->outcome) - 2 : 0;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const double value =
            tuner->values[i] + rate * lead * (tuner->signs[pair][i] * PARAMETERS[i].step);
        tuner->values[i] = value;
        text_print(standing, "%.0f ", value);
    }
}

static void draw_signs(Tuner *tuner) {
    Random random = random_seeded((uint64_t)tuner->trial.seed);
    tuner->signs = required(calloc((size_t)tuner->trial.rounds, sizeof *tuner->signs));
    for (int pair = 0; pair < tuner->trial.rounds; pair++) {
        for (int i = 0; i < PARAMETER_COUNT; i++) {
            tuner->signs[pair][i] = (int8_t)(2 * random_below(&random, 2) - 1);
        }
    }
}

int run_tune(int argc, char **argv) {
    Tuner tuner = {.trial = {.rounds = 5000,
                             .seed = 1,
                             .before_game = perturb,
                             .after_game = follow_winner,
                             .context = &tuner}};
    int64_t nodes = 10000;
    Variant variant = DEFAULT_VARIANT;
    FlagValues changes = {0};
    const Flag flags[] = {
        rounds_flag("pairs", "pairs of games (5000)", &tuner.trial),
        count_flag("nodes", "nodes a move (10000)", &nodes),
        {"set", "NAME=VALUE", "a setting to start from, as in `duel`", .repeated = &changes},
        encoding_flag(),
        variant_flag(&variant),
        hasty_flag(&tuner.trial.is_hasty),
        seed_flag(&tuner.trial.seed),
        threads_flag(&tuner.trial.threads),
        {0},
    };
    const Syntax syntax = {
        "train tune OPENINGS [FLAGS]",
        "Tunes the search's parameters, and prints them for games/GAME/tuning.inc.", flags, 1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    Settings settings = settings_with_nodes(variant, nodes);
    settings_change(&settings, &changes);
    tuner.trial.settings[0] = tuner.trial.settings[1] = settings;
    draw_signs(&tuner);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        tuner.values[i] = *parameter_in(&settings.tuning, i);
    }
    play_trial("Tuning", &tuner.trial, openings);
    puts("// From `train tune`.");
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        printf(".%s = %ld,\n", PARAMETERS[i].name, lround(tuner.values[i]));
    }
    free(tuner.signs);
    return EXIT_SUCCESS;
}
