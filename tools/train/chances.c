// Measures a game's table of chances, which core/eval/chances.c reads.
#include <inttypes.h>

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
        const int bin =
            MIDDLE + clamp_int((score + (score < 0 ? -STEP : STEP) / 2) / STEP, -MIDDLE, MIDDLE);
        histogram->positions[bin]++;
        histogram->wins[bin] += won;
    }
}

static void count_game(void *histogram, const Tally *tally, int game, const MatchGame *played,
                       Text *standing) {
    (void)tally;
    (void)game;
    (void)standing;
    Outcome outcome = outcome_for(played->start.turn, played->result);
    for (uint32_t ply = 0; ply < played->game.plies; ply++) {
        count_score(histogram, played->replies[ply].stats.score, outcome == OUTCOME_WIN);
        count_score(histogram, -played->replies[ply].stats.score, outcome == OUTCOME_LOSS);
        outcome = outcome_for_opponent(outcome);
    }
}

// In thousandths, of the scores from the first bin to the last. -1 if none arose.
static int wins_between(const Histogram *histogram, int first, int last) {
    int64_t wins = 0, positions = 0;
    for (int bin = first; bin <= last; bin++) {
        wins += histogram->wins[bin];
        positions += histogram->positions[bin];
    }
    return positions > 0 ? (int)(1000 * wins / positions) : -1;
}

// Isotonic regression: a higher score must not win less, so neighbours are pooled where it does.
static int pooled_wins(const Histogram *histogram, int bin) {
    int highest = 0;
    for (int first = 0; first <= bin; first++) {
        int lowest = -1;
        for (int last = bin; last < BINS; last++) {
            const int wins = wins_between(histogram, first, last);
            lowest = lowest < 0 ? wins : min_int(lowest, wins);
        }
        highest = max_int(highest, lowest);
    }
    return highest;
}

int run_chances(int argc, char **argv) {
    Histogram histogram = {0};
    Trial trial = {.rounds = 2000,
                   .is_unpaired = true,
                   .seed = 1,
                   .after_game = count_game,
                   .context = &histogram};
    int64_t nodes = 20000;
    Variant variant = DEFAULT_VARIANT;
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
        "Prints each score's wins in a thousand games, for games/GAME/chances.inc.", flags, 1, 1};
    const char *openings = read_arguments(&syntax, argc, argv).values[0];

    trial.settings[0] = trial.settings[1] = settings_with_nodes(variant, nodes);
    play_trial("Playing", &trial, openings);
    puts("// From `train chances`, with neighbours pooled where the counts did not rise.");
    for (int bin = 0; bin < BINS; bin++) {
        // Where scores are few, a win and its mirror, the loss, could come to more than all.
        const int most = bin > MIDDLE ? 1000 - pooled_wins(&histogram, BINS - 1 - bin) : 500;
        printf("%d, // at %d, which arose %" PRId64 " times\n",
               min_int(pooled_wins(&histogram, bin), most), (bin - MIDDLE) * STEP,
               histogram.positions[bin]);
    }
    return EXIT_SUCCESS;
}
