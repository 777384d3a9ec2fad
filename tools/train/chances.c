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

static void count_game(void *histogram, const Round *round, Text *detail) {
    (void)detail;
    const PlayedGame *played = &round->games[0];
    for (int ply = 0; ply < played->plies; ply++) {
        const int half_points = ply % 2 == 0 ? played->half_points : 2 - played->half_points;
        count_score(histogram, played->scores[ply], half_points == 2);
        count_score(histogram, -played->scores[ply], half_points == 0);
    }
}

int run_chances(int argc, char **argv) {
    Histogram histogram = {0};
    Match match = {.rounds = 2000, .seed = 1, .after_round = count_game, .context = &histogram};
    int64_t nodes = 20000;
    Variant variant = RUSSIAN;
    const Flag flags[] = {
        count_flag("games", "how many (2000)", &match.rounds),
        count_flag("nodes", "nodes a move (20000)", &nodes),
        variant_flag(&variant),
        seed_flag(&match.seed),
        threads_flag(&match.threads),
        {0},
    };
    const Syntax syntax = {
        "train chances OPENINGS [FLAGS]",
        "Prints each score, its wins in a thousand games, and how often it arose.", flags, 1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    match.settings[0] = match.settings[1] = settings_with_nodes(variant, nodes);
    play_match("Playing", &match, openings);
    for (int bin = 0; bin < BINS; bin++) {
        printf("%d\t%d\t%d\n", (bin - MIDDLE) * STEP,
               (int)(1000 * histogram.wins[bin] / max_int64(histogram.positions[bin], 1)),
               (int)histogram.positions[bin]);
    }
    return EXIT_SUCCESS;
}
