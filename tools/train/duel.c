#include <stdlib.h>

#include "common/jobs.h"
#include "common/statistics.h"
#include "train/commands.h"
#include "train/match.h"

typedef struct {
    Match match;
    Pair latest[MAX_THREADS];
    Pairs pairs;
    int games[3]; // lost, drawn and won by the first player
} Duel;

static bool play_one_pair(void *context, int thread, int64_t job) {
    Duel *duel = context;
    const Match *match = &duel->match;
    duel->latest[thread] =
        play_pair(&match->players[0][thread], &match->players[1][thread], match_opening(match, job),
                  (uint32_t)(match->seed << 20 ^ job));
    return true;
}

static void text_add_standing(Text *text, const Duel *duel) {
    const Estimate score = score_of(&duel->pairs);
    const Estimate elo = elo_of(score);
    text_print(text, "+%d =%d -%d, %.1f%% +- %.1f, Elo %+.1f +- %.1f", duel->games[2],
               duel->games[1], duel->games[0], 100 * score.value, 100 * score.margin, elo.value,
               elo.margin);
}

static bool count_pair(void *context, int thread, int64_t job, Text *detail) {
    (void)job;
    Duel *duel = context;
    const int *half_points = duel->latest[thread].half_points;
    duel->pairs.counts[half_points[0] + half_points[1]]++;
    duel->games[half_points[0]]++;
    duel->games[half_points[1]]++;
    text_add_standing(detail, duel);
    return true;
}

int run_duel(int argc, char **argv) {
    Duel duel = {.match.seed = 1};
    int64_t pairs = 500;
    int64_t nodes = 5000;
    FlagValues changes[2] = {{0}};
    const Flag flags[] = {
        count_flag("pairs", "openings to play with both colours (500)", &pairs),
        count_flag("nodes", "nodes a move (5000)", &nodes),
        {"first", "NAME=VALUE", "a setting of the first player", 'a', .repeated = &changes[0]},
        {"second", "NAME=VALUE", "a setting of the second", 'b', .repeated = &changes[1]},
        seed_flag(&duel.match.seed),
        threads_flag(&duel.match.threads),
        {0},
    };
    const Syntax syntax = {
        "train duel OPENINGS [FLAGS]",
        "Plays two settings against each other, with the same result however busy the machine is.\n"
        "A setting is network, nodes, ambition, level or a parameter in core/search/tuning.h.",
        flags, 1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    Settings first = settings_with_nodes(nodes);
    Settings second = first;
    Error error;
    const bool is_ready = settings_change(&first, &changes[0], &error) &&
                          settings_change(&second, &changes[1], &error) &&
                          match_open(&duel.match, openings, &first, &second, &error);
    if (is_ready) {
        run_jobs("Duel", (int)duel.match.threads, (Jobs){pairs, &duel, play_one_pair, count_pair});
        char standing[128];
        Text text = text_in(standing, sizeof standing);
        text_add_standing(&text, &duel);
        puts(standing);
    }
    match_close(&duel.match);
    return is_ready ? EXIT_SUCCESS : complain("%s", error.text);
}
