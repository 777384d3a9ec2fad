#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "arena/commands.h"
#include "arena/players/player.h"
#include "base/numbers.h"
#include "common/command.h"
#include "common/openings.h"

enum { MAX_PLAYERS = 8, NARROWEST_COLUMN = 26 };

typedef struct {
    double depth;
    double nodes_per_second;
    double stop_millis;
} Measure;

typedef struct {
    int player_count;
    Entrant entrants[MAX_PLAYERS];
    Player players[MAX_PLAYERS];
    Openings openings;
    int64_t position_count;
    int64_t span;
    Measure totals[MAX_PLAYERS];
    double slowest_stops[MAX_PLAYERS];
} Trial;

static int column_width(const Trial *trial, int index) {
    return max_int(NARROWEST_COLUMN, (int)strlen(trial->entrants[index].name)) + 3;
}

static void print_heading(const Trial *trial) {
    printf("%8s", "");
    for (int i = 0; i < trial->player_count; i++) {
        printf("%*s", column_width(trial, i), trial->entrants[i].name);
    }
    printf("\nposition");
    for (int i = 0; i < trial->player_count; i++) {
        printf("%*s", column_width(trial, i), "depth      kN/s    stop ms");
    }
    putchar('\n');
}

static void print_measure(const Trial *trial, int index, Measure measure) {
    printf("%*.1f %9.0f %10.2f", column_width(trial, index) - 21, measure.depth,
           measure.nodes_per_second / 1000, measure.stop_millis);
}

static bool measure_player(Trial *trial, int index, const Position *position, Error *error) {
    Player *player = &trial->players[index];
    Reply reply = {.foul = player_new_game(player, position, 0)};
    if (reply.foul == FOUL_NONE) {
        reply = player->driver->analyse(player, trial->span);
    }
    if (reply.foul != FOUL_NONE) {
        return FAIL(error, "%s %s in analysis", player->entrant->name,
                    reply.foul == FOUL_HANG ? "hung" : "crashed");
    }
    if (reply.figures.nodes_per_second <= 0) {
        return FAIL(error, "%s reported no speed; a longer --time may help", player->entrant->name);
    }
    const Measure measure = {reply.figures.depth, (double)reply.figures.nodes_per_second,
                             (double)reply.time / 1000};
    print_measure(trial, index, measure);
    trial->totals[index].depth += measure.depth;
    trial->totals[index].nodes_per_second += measure.nodes_per_second;
    trial->totals[index].stop_millis += measure.stop_millis;
    trial->slowest_stops[index] = fmax(trial->slowest_stops[index], measure.stop_millis);
    return true;
}

static void print_summary(const Trial *trial) {
    const double count = (double)trial->position_count;
    printf("%8s", "mean");
    for (int i = 0; i < trial->player_count; i++) {
        const Measure total = trial->totals[i];
        print_measure(trial, i,
                      (Measure){total.depth / count, total.nodes_per_second / count,
                                total.stop_millis / count});
    }
    printf("\n\n");
    const int last = trial->player_count - 1;
    for (int i = 0; i <= last; i++) {
        printf("%s (%s): slowest stop %.2f ms", trial->entrants[i].name, trial->players[i].title,
               trial->slowest_stops[i]);
        if (i < last) {
            printf(", %.2f times the nodes a second of %s",
                   trial->totals[i].nodes_per_second / trial->totals[last].nodes_per_second,
                   trial->entrants[last].name);
        }
        putchar('\n');
    }
}

// The players take turns on each position, so that a change in the machine's load meets them all.
static bool measure_all(Trial *trial, Error *error) {
    print_heading(trial);
    for (int number = 0; number < trial->position_count; number++) {
        const Position *position = &trial->openings.positions[number % trial->openings.count];
        printf("%8d", number + 1);
        bool is_measured = true;
        for (int i = 0; i < trial->player_count && is_measured; i++) {
            is_measured = measure_player(trial, i, position, error);
        }
        putchar('\n');
        fflush(stdout);
        if (!is_measured) {
            return false;
        }
    }
    print_summary(trial);
    return true;
}

static bool start_players(Trial *trial, Error *error) {
    for (int i = 0; i < trial->player_count; i++) {
        if (!player_start(&trial->players[i], &trial->entrants[i], error)) {
            return false;
        }
        if (trial->players[i].driver->analyse == NULL) {
            return FAIL(error, "%s does not search", trial->entrants[i].name);
        }
    }
    return true;
}

int run_speed(int argc, char **argv) {
    static Trial trial = {.position_count = 8, .span = 1000}; // too large for the stack
    SharedSettings shared = {0};
    const char *path = NULL;
    int64_t seed = 1;
    const Flag flags[] = {
        {"positions", "N", "how many (8)", 'n', .number = &trial.position_count, .min = 1,
         .max = MAX_OPENINGS},
        {"time", "MS", "for each player on each position (1000)", .number = &trial.span, .min = 50,
         .max = 3600000},
        {"openings", "FILE", "take the positions from here, in order (random openings)",
         .text = &path},
        {"seed", "N", "fixes the random openings (1)", .number = &seed, .max = INT64_MAX},
        {"each", "SETTINGS", "settings for all players, such as memory=128",
         .text = &shared.settings},
        {0},
    };
    const Syntax syntax = {
        "arena speed PLAYER... [FLAGS]",
        "Has the players analyse the same positions in turn. Shows the depth and "
        "speed that they\nreport, the ratio to the last player, and how long "
        "they take to stop.\n\n" ENTRANT_HELP,
        flags, 1, MAX_PLAYERS};
    const Operands players = read_arguments(&syntax, argc, argv);
    trial.player_count = players.count;

    Error error;
    const bool is_measured =
        parse_entrants(players.values, players.count, shared, trial.entrants, &error) &&
        (path != NULL ? openings_read(&trial.openings, path, &error)
                      : openings_generate(&trial.openings, (uint64_t)seed, &error)) &&
        start_players(&trial, &error) && measure_all(&trial, &error);
    for (int i = 0; i < trial.player_count; i++) {
        player_finish(&trial.players[i]);
    }
    openings_free(&trial.openings);
    return is_measured ? EXIT_SUCCESS : complain("%s", error.text);
}
