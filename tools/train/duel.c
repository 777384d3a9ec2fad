#include "common/statistics.h"
#include "common/text_file.h"
#include "train/commands.h"
#include "train/match.h"

typedef struct {
    Pairs pairs;
    int games[3]; // lost, drawn and won by the first player
    char standing[128];
} Duel;

static void count_pair(void *context, const Round *round, Text *detail) {
    Duel *duel = context;
    duel->pairs.counts[round->half_points[0] + round->half_points[1]]++;
    duel->games[round->half_points[0]]++;
    duel->games[round->half_points[1]]++;
    const Estimate score = score_of(&duel->pairs);
    const Estimate elo = elo_of(score);
    snprintf(duel->standing, sizeof duel->standing,
             "+%d =%d -%d, %.1f%% +- %.1f, Elo %+.1f +- %.1f", duel->games[2], duel->games[1],
             duel->games[0], 100 * score.value, 100 * score.margin, elo.value, elo.margin);
    text_add(detail, duel->standing);
}

int run_duel(int argc, char **argv) {
    Duel duel = {0};
    Match match = {.rounds = 500,
                   .plays_pairs = true,
                   .varies_levels = true,
                   .seed = 1,
                   .after_round = count_pair,
                   .context = &duel};
    int64_t nodes = 5000;
    Variant variant = RUSSIAN;
    FlagValues changes[2] = {{0}};
    const Flag flags[] = {
        count_flag("pairs", "openings to play with both colours (500)", &match.rounds),
        count_flag("nodes", "nodes a move (5000)", &nodes),
        {"first", "NAME=VALUE", "a setting of the first player", 'a', .repeated = &changes[0]},
        {"second", "NAME=VALUE", "a setting of the second", 'b', .repeated = &changes[1]},
        encoding_flag(),
        variant_flag(&variant),
        hasty_flag(&match.is_hasty),
        seed_flag(&match.seed),
        threads_flag(&match.threads),
        {0},
    };
    const Syntax syntax = {
        "train duel OPENINGS [FLAGS]",
        "Plays two settings against each other, with the same result however busy the machine is.\n"
        "A setting is network, nodes, level, ambition or its parts pressure, greed and keeping, "
        "or\n"
        "a parameter in core/search/tuning.h.",
        flags, 1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    for (int i = 0; i < 2; i++) {
        match.settings[i] = settings_with_nodes(variant, nodes);
        settings_change(&match.settings[i], &changes[i]);
    }
    play_match("Duel", &match, openings);
    puts(duel.standing);
    return EXIT_SUCCESS;
}
