// Measures the table in core/eval/chances.c.
#include <stdlib.h>

#include "base/numbers.h"
#include "train/bout.h"
#include "train/commands.h"
#include "train/jobs.h"

enum { STEP = 20, MIDDLE = 10, BINS = 2 * MIDDLE + 1 };

typedef struct {
    Ring ring;
    Bout latest[MAX_THREADS];
    int64_t positions[BINS];
    int64_t wins[BINS];
} Census;

static void play_game(void *context, int thread, int64_t job) {
    Census *census = context;
    const Ring *ring = &census->ring;
    census->latest[thread] =
        play_bout(&ring->players[0][thread], &ring->players[1][thread], ring_opening(ring, job), 0);
}

static void count_score(Census *census, Score score, bool won) {
    if (score_magnitude(score) < MIDDLE * STEP + STEP / 2) {
        const int bin = (score + MIDDLE * STEP + STEP / 2) / STEP;
        census->positions[bin]++;
        census->wins[bin] += won;
    }
}

static bool count_game(void *context, int thread, int64_t job, Text *detail) {
    (void)job;
    (void)detail;
    Census *census = context;
    const Bout *bout = &census->latest[thread];
    for (int ply = 0; ply < bout->plies; ply++) {
        const int half_points = ply % 2 == 0 ? bout->half_points : 2 - bout->half_points;
        count_score(census, bout->scores[ply], half_points == 2);
        count_score(census, -bout->scores[ply], half_points == 0);
    }
    return true;
}

int run_chances(int argc, char **argv) {
    Census census = {.ring.seed = 1};
    int64_t games = 2000;
    Settings settings = settings_with_nodes(20000);
    const Flag flags[] = {
        count_flag("games", "how many (2000)", &games),
        count_flag("nodes", "nodes a move (20000)", &settings.nodes),
        seed_flag(&census.ring.seed),
        threads_flag(&census.ring.threads),
        {0},
    };
    const Syntax syntax = {
        "train chances OPENINGS [FLAGS]",
        "Prints each score, its wins in a thousand games, and how often it arose.", flags, 1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    Error error;
    const bool is_ready = ring_open(&census.ring, openings, &settings, &settings, &error);
    if (is_ready) {
        run_jobs(
            &(Jobs){"Playing", games, (int)census.ring.threads, &census, play_game, count_game});
    }
    for (int bin = 0; is_ready && bin < BINS; bin++) {
        printf("%d\t%d\t%d\n", (bin - MIDDLE) * STEP,
               (int)(1000 * census.wins[bin] / max_int64(census.positions[bin], 1)),
               (int)census.positions[bin]);
    }
    ring_close(&census.ring);
    return is_ready ? EXIT_SUCCESS : complain("%s", error.text);
}
