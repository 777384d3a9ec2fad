// Measures the table in core/eval/chances.c.

#include "base/numbers.h"
#include "train/commands.h"
#include "train/match.h"

enum { STEP = 20, MIDDLE = 10, BINS = 2 * MIDDLE + 1 };

typedef struct {
    int64_t positions[BINS];
    int64_t wins[BINS];
} Histogram;

// The table's ends stand for every estimate beyond them.
static void count_score(Histogram *histogram, Score score, bool won) {
    if (!is_proof(score)) {
        const int bin = clamp_int((score + MIDDLE * STEP + STEP / 2) / STEP, 0, BINS - 1);
        histogram->positions[bin]++;
        histogram->wins[bin] += won;
    }
}

static void count_game(void *histogram, const Tally *tally, int game, const MatchGame *played,
                       Text *standing) {
    (void)game;
    text_add_outcomes(standing, tally);
    Outcome outcome = outcome_for(played->start.turn, played->result);
    for (uint32_t ply = 0; ply < played->game.plies; ply++) {
        count_score(histogram, played->replies[ply].stats.score, outcome == OUTCOME_WIN);
        count_score(histogram, -played->replies[ply].stats.score, outcome == OUTCOME_LOSS);
        outcome = outcome_for_opponent(outcome);
    }
}

int run_chances(int argc, char **argv) {
    Histogram histogram = {0};
    Trial trial = {.rounds = 2000,
                   .is_unpaired = true,
                   .seed = 1,
                   .after_game = count_game,
                   .context = &histogram};
    int64_t nodes = 20000;
    Variant variant = RUSSIAN;
    const Flag flags[] = {
        rounds_flag("games", "how many (2000)", &trial),
        count_flag("nodes", "nodes a move (20000)", &nodes),
        variant_flag(&variant),
        seed_flag(&trial.seed),
        threads_flag(&trial.threads),
        {0},
    };
    const Syntax syntax = {
        "train chances OPENINGS [FLAGS]",
        "Prints each score, its wins in a thousand games, and how often it arose.", flags, 1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    trial.settings[0] = trial.settings[1] = settings_with_nodes(variant, nodes);
    play_trial("Playing", &trial, openings);
    for (int bin = 0; bin < BINS; bin++) {
        printf("%d\t%d\t%d\n", (bin - MIDDLE) * STEP,
               (int)(1000 * histogram.wins[bin] / max_int64(histogram.positions[bin], 1)),
               (int)histogram.positions[bin]);
    }
    return EXIT_SUCCESS;
}
