#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "arena/commands.h"
#include "arena/players/player.h"
#include "base/numbers.h"
#include "common/command.h"
#include "common/openings.h"
#include "common/text_file.h"
#include "live/ballots.h"

enum { MAX_PLAYERS = 8, NARROWEST_COLUMN = 26 };

typedef struct {
    double depth;
    double nodes_per_second;
    double millis; // to the depth, if there is one, or else to stop
} Measure;

typedef struct {
    int player_count;
    PlayerSpec specs[MAX_PLAYERS];
    Player players[MAX_PLAYERS];
    Openings openings;
    int64_t position_count;
    int64_t span;
    int64_t depth; // or 0
    Measure totals[MAX_PLAYERS];
    double slowest[MAX_PLAYERS];
    double log_times[MAX_PLAYERS]; // summed, so that no one long search decides a ratio
} SpeedTest;

static int column_width(const SpeedTest *test, int index) {
    return max_int(NARROWEST_COLUMN, (int)strlen(test->specs[index].name)) + 3;
}

static void print_heading(const SpeedTest *test) {
    printf("%8s", "");
    for (int i = 0; i < test->player_count; i++) {
        printf("%*s", column_width(test, i), test->specs[i].name);
    }
    printf("\nposition");
    for (int i = 0; i < test->player_count; i++) {
        printf("%*s", column_width(test, i),
               test->depth > 0 ? "depth      kN/s         ms" : "depth      kN/s    stop ms");
    }
    putchar('\n');
}

static void print_measure(const SpeedTest *test, int index, Measure measure) {
    printf("%*.1f %9.0f %10.2f", column_width(test, index) - 21, measure.depth,
           measure.nodes_per_second / 1000, measure.millis);
}

static bool measure_player(SpeedTest *test, int index, const Position *position, Error *error) {
    Player *player = &test->players[index];
    Reply reply = {.forfeit = player->contestant.new_game(&player->contestant, position, 0)};
    if (reply.forfeit == FORFEIT_NONE) {
        reply = player->driver->analyse(player, test->span, (int)test->depth);
    }
    if (reply.forfeit != FORFEIT_NONE) {
        return FAIL(error, "%s %s in analysis", player->spec->name,
                    reply.forfeit == FORFEIT_HANG ? "hung" : "crashed");
    }
    if (reply.stats.depth < test->depth) {
        return FAIL(error, "%s did not reach depth %d; a longer --time may help",
                    player->spec->name, (int)test->depth);
    }
    if (reply.stats.nodes_per_second <= 0) {
        return FAIL(error, "%s reported no speed; a longer --time may help", player->spec->name);
    }
    const Measure measure = {reply.stats.depth, (double)reply.stats.nodes_per_second,
                             (double)reply.time / 1000};
    print_measure(test, index, measure);
    test->totals[index].depth += measure.depth;
    test->totals[index].nodes_per_second += measure.nodes_per_second;
    test->totals[index].millis += measure.millis;
    test->slowest[index] = fmax(test->slowest[index], measure.millis);
    test->log_times[index] += log((double)reply.time + 1);
    return true;
}

static void print_summary(const SpeedTest *test) {
    const double count = (double)test->position_count;
    printf("%8s", "mean");
    for (int i = 0; i < test->player_count; i++) {
        const Measure total = test->totals[i];
        print_measure(
            test, i,
            (Measure){total.depth / count, total.nodes_per_second / count, total.millis / count});
    }
    printf("\n\n");
    const int last = test->player_count - 1;
    for (int i = 0; i <= last; i++) {
        printf("%s (%s): slowest %s %.2f ms", test->specs[i].name, test->players[i].title,
               test->depth > 0 ? "search" : "stop", test->slowest[i]);
        if (i < last) {
            printf(", %.2f times the nodes a second of %s",
                   test->totals[i].nodes_per_second / test->totals[last].nodes_per_second,
                   test->specs[last].name);
        }
        if (i < last && test->depth > 0) {
            printf(", and at depth %d %.2f times sooner", (int)test->depth,
                   exp((test->log_times[last] - test->log_times[i]) / count));
        }
        putchar('\n');
    }
}

// The players take turns on each position, so that a change in the machine's load meets them all.
static bool measure_all(SpeedTest *test, Error *error) {
    print_heading(test);
    for (int number = 0; number < test->position_count; number++) {
        const Position *position = &test->openings.positions[number % test->openings.count];
        printf("%8d", number + 1);
        bool is_measured = true;
        for (int i = 0; i < test->player_count && is_measured; i++) {
            is_measured = measure_player(test, i, position, error);
        }
        putchar('\n');
        fflush(stdout);
        if (!is_measured) {
            return false;
        }
    }
    print_summary(test);
    return true;
}

static bool start_players(SpeedTest *test, Error *error) {
    for (int i = 0; i < test->player_count; i++) {
        if (!player_start(&test->players[i], &test->specs[i], error)) {
            return false;
        }
        if (test->players[i].driver->analyse == NULL) {
            return FAIL(error, "%s does not search", test->specs[i].name);
        }
    }
    return true;
}

int run_speed(int argc, char **argv) {
    static SpeedTest test = {.position_count = 8, .span = 1000}; // too large for the stack
    SharedSettings shared = {0};
    const char *path = NULL;
    int64_t seed = 1;
    const Flag flags[] = {
        {"positions", "N", "how many (8)", 'n', .number = &test.position_count, .min = 1,
         .max = MAX_BALLOTS},
        {"time", "MS", "for each player on each position (1000)", .number = &test.span, .min = 50,
         .max = 3600000},
        {"depth", "N", "measure the time to this depth, which must come within --time",
         .number = &test.depth, .min = 1, .max = 100},
        {"openings", "FILE", "take the positions from here, in order (random openings)",
         .text = &path},
        encoding_flag(),
        {"seed", "N", "fixes the random openings (1)", .number = &seed, .max = INT64_MAX},
        variant_flag(&shared.variant),
        {"each", "SETTINGS", "settings for all players, such as memory=128",
         .text = &shared.settings},
        {0},
    };
    const Syntax syntax = {
        "arena speed PLAYER... [FLAGS]",
        "Has the players analyse the same positions in turn. Shows the depth and "
        "speed that they\nreport, the ratio to the last player, and how long "
        "they take to stop.\n\n" PLAYER_HELP,
        flags, 1, MAX_PLAYERS};
    const Operands players = read_arguments(&syntax, argc, argv);
    test.player_count = players.count;

    Error error;
    const bool is_measured =
        parse_player_specs(players.values, players.count, shared, test.specs, &error) &&
        openings_choose(&test.openings, shared.variant, path, (uint64_t)seed, &error) &&
        start_players(&test, &error) && measure_all(&test, &error);
    for (int i = 0; i < test.player_count; i++) {
        player_finish(&test.players[i]);
    }
    openings_free(&test.openings);
    return is_measured ? EXIT_SUCCESS : complain("%s", error.text);
}
