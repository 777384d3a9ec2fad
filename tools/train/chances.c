// Measures the table in core/eval/chances.c.
#include <stdlib.h>

#include "base/numbers.h"
#include "common/jobs.h"
#include "train/commands.h"
#include "train/match.h"

enum { STEP = 20, MIDDLE = 10, BINS = 2 * MIDDLE + 1 };

typedef struct {
    Match match;
    PlayedGame latest[MAX_THREADS];
    int64_t positions[BINS];
    int64_t wins[BINS];
} Histogram;

static bool play_one_game(void *context, int thread, int64_t job) {
    Histogram *histogram = context;
    const Match *match = &histogram->match;
    histogram->latest[thread] = play_game(&match->players[0][thread], &match->players[1][thread],
                                          match_opening(match, job), 0);
    return true;
}

static void count_score(Histogram *histogram, Score score, bool won) {
    if (score_magnitude(score) < MIDDLE * STEP + STEP / 2) {
        const int bin = (score + MIDDLE * STEP + STEP / 2) / STEP;
        histogram->positions[bin]++;
        histogram->wins[bin] += won;
    }
}

static bool count_game(void *context, int thread, int64_t job, Text *detail) {
    (void)job;
    (void)detail;
    Histogram *histogram = context;
    const PlayedGame *played = &histogram->latest[thread];
    for (int ply = 0; ply < played->plies; ply++) {
        const int half_points = ply % 2 == 0 ? played->half_points : 2 - played->half_points;
        count_score(histogram, played->scores[ply], half_points == 2);
        count_score(histogram, -played->scores[ply], half_points == 0);
    }
    return true;
}

int run_chances(int argc, char **argv) {
    Histogram histogram = {.match.seed = 1};
    int64_t games = 2000;
    Settings settings = settings_with_nodes(20000);
    const Flag flags[] = {
        count_flag("games", "how many (2000)", &games),
        count_flag("nodes", "nodes a move (20000)", &settings.nodes),
        seed_flag(&histogram.match.seed),
        threads_flag(&histogram.match.threads),
        {0},
    };
    const Syntax syntax = {
        "train chances OPENINGS [FLAGS]",
        "Prints each score, its wins in a thousand games, and how often it arose.", flags, 1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    Error error;
    const bool is_ready = match_open(&histogram.match, openings, &settings, &settings, &error);
    if (is_ready) {
        run_jobs("Playing", (int)histogram.match.threads,
                 (Jobs){games, &histogram, play_one_game, count_game});
    }
    for (int bin = 0; is_ready && bin < BINS; bin++) {
        printf("%d\t%d\t%d\n", (bin - MIDDLE) * STEP,
               (int)(1000 * histogram.wins[bin] / max_int64(histogram.positions[bin], 1)),
               (int)histogram.positions[bin]);
    }
    match_close(&histogram.match);
    return is_ready ? EXIT_SUCCESS : complain("%s", error.text);
}
